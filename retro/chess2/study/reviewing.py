"""Runs a review of the line on the board, keeps it, and sets its slips as puzzles."""

from collections.abc import Callable

from retro.chess2.game.match import Match
from retro.chess2.game.problem import Problem, Solve
from retro.chess2.game.settings import PlayerKind
from retro.chess2.players.engine_runner import EngineRunner
from retro.chess2.screen.game_screen import GameScreen
from retro.chess2.study.annotating import annotations
from retro.chess2.study.notebook import Notebook
from retro.chess2.study.review import Review
from retro.language import _, ngettext
from retro.machine.scheduler import ticks
from retro.ui import dialogs
from retro.xiangqi import Node, Side

_PLAYER_TAGS = {Side.RED: "Red", Side.BLUE: "Black"}


class Reviewing:
    """The last review is remembered, finished or not, for as long as its line is on the board."""

    def __init__(
        self,
        screen: GameScreen,
        match: Match,
        notebook: Notebook,
        runner: EngineRunner,
        solve: Solve,
    ) -> None:
        self._screen = screen
        self._match = match
        self._notebook = notebook
        self._runner = runner
        self._solve = solve
        self._last: tuple[object, Review] | None = None

    def of_the_line(self) -> Review:
        tree = self._match.tree
        subject = list(tree.line), tree.game.rules
        if self._last is None or self._last[0] != subject:
            self._last = subject, Review(tree.game.start, tree.line_moves, tree.game.rules)
        return self._last[1]

    async def work(self, review: Review, progressed: Callable[[], None]) -> None:
        """Fills in the review. A task for Stage.ENGINE."""
        with self._screen.machine.working():
            for search in review.searches(await self._runner.another_engine()):
                progressed()
                await self._runner.run(search)
                await ticks()
            progressed()

    def keep(self, review: Review, line: list[Node]) -> None:
        tree = self._match.tree
        if tree.line[: len(line)] != line:
            self._screen.refuse(_("The game has changed since it was reviewed."))
            return
        self._notebook.write(annotations(tree.record, line, review), tree.line[: tree.ply])
        self._screen.notice.say(_("The game now has the marks, the scores and the better lines."))

    async def learn(self, review: Review) -> None:
        title = _("Learn from My Mistakes")
        side = await self._own_side(review, title)
        if side is None:
            return
        if slips := review.slips_of(side):
            await self._solve(title, [_problem(review, index) for index in slips])
        else:
            words = _("The review found no slip in {side}'s moves.", side=side.title)
            await dialogs.tell(self._screen.desktop, title, words)

    async def _own_side(self, review: Review, title: str) -> Side | None:
        people = self._screen.settings.sides(PlayerKind.HUMAN)
        if len(people) == 1 and not self._match.sheet.follows_record:
            return people[0]
        sides, rows = list(Side), []
        for side in sides:
            count = len(review.slips_of(side))
            name = " ".join(self._match.record.tags.get(_PLAYER_TAGS[side], "")[:60].split())
            slips = ngettext("{count} slip", "{count} slips", count).format(count=count)
            rows.append(f"{side.title}  {name}\t{slips}")
        most = max(sides, key=lambda side: len(review.slips_of(side)))
        index = await dialogs.choose(self._screen.desktop, title, rows, sides.index(most))
        return None if index is None else sides[index]


def _problem(review: Review, index: int) -> Problem:
    game = review.game_before(index)
    title = _("Move {number}", number=game.move_number)
    return Problem(game, review.findings[index].best_line, title, review.moves[index])
