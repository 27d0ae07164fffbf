"""The ways of putting meanings together that need the board. The grammar's actions are given them."""

from ...house import Board
from .clauses import Clauses
from .members import Members
from .nouns import Nouns
from .topics import Topics


class Composer:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.members = Members(board)
        self.nouns = Nouns(board, self.members)
        self.clauses = Clauses(board, self.members, self.nouns)
        self.topics = Topics(self.members, self.clauses)
        self.say = self.clauses.say  # which most rules end in
