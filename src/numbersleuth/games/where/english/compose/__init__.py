"""What the grammar's actions use to make one meaning out of several."""
