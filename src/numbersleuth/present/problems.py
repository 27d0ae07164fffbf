"""What every front end says when a request comes to nothing."""

from .rendering import render

NO_PAGE = "There is no page at this address. Check it, or start again from the home page."
OUR_FAULT = "Something went wrong, and it wasn’t your fault. Your game is saved. Try again."


def page(code: str, message: str) -> str:
    return render("problem.html", code=code, message=message)
