"""`numbersleuth play`. Only `boards` knows one game from another."""
