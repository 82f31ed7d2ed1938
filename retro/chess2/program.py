"""CHESS2: wires the parts together, then attends to the player."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from retro.chess2.editor.screen import set_up_board
from retro.chess2.game import starting
from retro.chess2.game.match import Match
from retro.chess2.game.preferences import Preferences
from retro.chess2.game.scoresheet import Scoresheet
from retro.chess2.game.settings import Board, PlayerKind
from retro.chess2.game.time_control import TimeControl
from retro.chess2.manual.contents import Manual
from retro.chess2.menus.clock import clock_option
from retro.chess2.menus.disk import DiskMenu
from retro.chess2.menus.engine import EngineMenu
from retro.chess2.menus.extras import ExtrasMenu, Features
from retro.chess2.menus.level import level_menu
from retro.chess2.menus.move import MoveMenu
from retro.chess2.menus.settings import settings_menu
from retro.chess2.players.analyst import OwnAnalyst
from retro.chess2.players.computer import Computer
from retro.chess2.players.engine_runner import EngineRunner
from retro.chess2.players.outside.roles import ChosenAnalyst, OutsideOpponent
from retro.chess2.players.person import Person
from retro.chess2.players.referee import Referee
from retro.chess2.players.seating import Seating
from retro.chess2.players.timekeeper import Timekeeper
from retro.chess2.records.export import export
from retro.chess2.records.move_list import move_list
from retro.chess2.records.opening import RecordOpener, acknowledge_drops
from retro.chess2.remote.line import Line
from retro.chess2.screen.controls import BoardControls
from retro.chess2.screen.demonstration import demonstrate
from retro.chess2.screen.device_advice import advise_on_devices
from retro.chess2.screen.game_screen import GameScreen
from retro.chess2.screen.narrator import Narrator
from retro.chess2.screen.scene.title import show_title
from retro.chess2.screen.screenshot import save_screenshot
from retro.chess2.screen.status import LEAVING_KEYS, asks_for_menus
from retro.chess2.storage.autosave import Autosave
from retro.chess2.storage.save_fields import SavedGame
from retro.chess2.storage.settings_file import SettingsFile
from retro.chess2.study.live import LiveAnalysis
from retro.chess2.study.menu import Neighbours, StudyMenu
from retro.chess2.training.menu import Training
from retro.language import _
from retro.machine import languages
from retro.machine.events import ButtonPress, Event, Key, KeyPress
from retro.machine.machine import Machine
from retro.machine.scheduler import Stage, until
from retro.ui import dialogs
from retro.ui.menu_bar import MenuBar
from retro.ui.menus import Menu, perform, shortcut
from retro.xiangqi import Entry, Position

# These do nothing else when they skip a scene. Any other key goes on to do its own job.
_SPENT_ON_SKIPPING = (Key.ENTER, Key.ESC, Key.SPACE)
_EXTRAS = 4  # The last of the first release's menus.


@dataclass(frozen=True)
class Opening:
    """What the command line asks for. `overrides` are settings for this run alone."""

    overrides: dict[str, Any] = field(default_factory=dict)
    position: Position | None = None
    saved: SavedGame | None = None
    games: Iterator[Entry] | None = None
    path: Path | None = None
    """The file that holds `games`, or else a folder of records."""
    engine: str | None = None
    """An outside engine's command. It is no setting, so that no save can hold it."""


class Chess2:
    def __init__(self, machine: Machine, opening: Opening, runner: EngineRunner) -> None:
        languages.choose(machine.profile.language)
        self._machine = machine
        self._opening = opening
        self._closing = False
        self.lost: str | None = None
        """Once the program has ended: why the last game could not be kept, if it was not."""
        self._settings_file = SettingsFile(machine, self._report)
        stored, self._settings_trouble = self._settings_file.load()
        self.preferences = preferences = Preferences(stored.changed(opening.overrides))
        preferences.subscribe(self._settings_file.keep)
        sheet = Scoresheet.starting_at(Position.start(), preferences.now.rules)
        sheet.set_clock(preferences.now.new_games_clock)
        self.match = match = Match(sheet, self._header)
        self._autosave = Autosave(machine, match, preferences, self._report)
        self.screen = screen = GameScreen(machine, match, preferences)

        self._controls = BoardControls(screen, match)
        computer = Computer(runner, machine.random, screen)
        self._engine_menu = EngineMenu(screen)
        engines = self._engine_menu.engines
        computer.outside = OutsideOpponent(engines)
        self._timekeeper = Timekeeper(match, preferences, computer, screen)
        self._training = training = Training(screen, match, preferences, runner, engines)
        referee = Referee(match, machine.scheduler)
        self._seating = Seating(referee, preferences, computer)
        self._seating.offer(PlayerKind.HUMAN, Person(self._controls))
        self._line = Line(screen, match, preferences, referee, self._seating)
        self._narrator = Narrator(screen, match, computer, self._line.status)

        self._disk_menu = DiskMenu(screen, match, preferences, self._autosave)
        self._move_menu = MoveMenu(screen, match, preferences, referee, computer)
        note_help = training.rater.note_help
        analyst = ChosenAnalyst(engines, OwnAnalyst(runner), note_help)
        analysis = LiveAnalysis(screen, match, analyst)
        export_game = partial(export, screen, match)
        neighbours = Neighbours(training.solve, training.solve_games, export_game, note_help)
        self._study_menu = study = StudyMenu(
            screen, match, preferences, self._autosave, runner, analyst, neighbours
        )
        self._records = RecordOpener(screen, match, preferences, self._disk_menu.load, study)
        features = Features(
            move_list=partial(move_list, screen, match, preferences),
            open_record=self._records.choose,
            open_games=self._records.open_games,
            export=export_game,
            analysing=analysis.is_on,
            toggle_analysis=analysis.toggle,
            review=study.review,
            manual=Manual(screen, match, preferences, training.lesson_ticks).show,
        )
        self._extras_menu = ExtrasMenu(screen, match, preferences, referee, features)

    async def run(self) -> None:
        screen, devices, spawn = self.screen, self._machine.input, self._machine.scheduler.spawn
        screen.open()
        if self._settings_trouble:
            screen.report(self._settings_trouble)
        devices.hotkeys[Key.F12] = lambda: spawn(save_screenshot(screen))
        devices.may_close = self._may_close
        playing = spawn(self._play())
        spawn(acknowledge_drops(screen))
        spawn(self._training.rater.watch_for_hints())
        spawn(self._timekeeper.run(), Stage.ANIMATION)
        spawn(self._narrator.run(), Stage.SCREEN)
        spawn(screen.desktop.run(), Stage.SCREEN)
        try:
            while not self._disk_menu.quitting:
                await until(lambda: self._closing or playing.done)
                # This task runs first, so its question has the keys, whatever window is open.
                if not playing.done:
                    await self._disk_menu.quit()
                    self._closing, devices.closed = False, self._disk_menu.quitting
        finally:
            playing.cancel()
            del devices.hotkeys[Key.F12]
            devices.may_close = lambda: True
            languages.choose(languages.ENGLISH)
            self._settings_file.flush()
            self._engine_menu.file.flush()
            self._training.progress.flush()
            self._autosave.keep_clock()
            self.lost = self._autosave.flush()
            self._machine.disk.release()

    def _report(self, trouble: str) -> None:
        self.screen.report(trouble)

    def _header(self) -> dict[str, str]:
        today = f"{self._machine.clock.now():%Y.%m.%d}"
        return {"Date": today, **self.preferences.now.player_tags()}

    def _may_close(self) -> bool:
        self._closing = self._autosave.flush() is not None
        return not self._closing

    async def _play(self) -> None:
        await self._open()
        self._engine_menu.begin(self._opening.engine)
        self._seating.open()
        self._line.plug_in()
        self._machine.scheduler.spawn(advise_on_devices(self.screen))
        while not self._disk_menu.quitting:
            await self._attend()

    async def _open(self) -> None:
        opening, kept = self._opening, self._autosave.take_seat()
        if opening.position is not None:
            starting.start_at(self.match, self.preferences, opening.position)
        elif opening.saved is not None:
            self._resume(opening.saved, for_this_game=False)
        elif opening.games is not None:
            await self._records.open_games(opening.games, opening.path)
        elif opening.path is not None:
            await self._records.open_file(opening.path)
        else:
            await self._welcome(kept)
        self._autosave.pass_over_last_game()

    async def _welcome(self, kept: SavedGame | None) -> None:
        screen, devices = self.screen, self._machine.input
        resumable = kept if kept and kept.sheet.unfinished else None
        # A game to resume comes first, or the far end would be told that the games differ.
        if resumable is None:
            self._line.plug_in()
        settings = screen.settings
        # Otherwise the title ends by itself, because someone or something is waiting behind it.
        idle = settings.red is PlayerKind.HUMAN and not (
            resumable or settings.sides(PlayerKind.MODEM)
        )
        demonstration = partial(demonstrate, screen.desktop, screen.soundtrack, settings)
        await show_title(
            screen.desktop,
            screen.soundtrack,
            demonstration if idle else None,
            lambda: screen.interrupted,
        )
        if kept is None:
            screen.notice.mention(
                _("New to xiangqi? Alt+K opens the manual, with lessons to play.")
            )
        elif resumable and not (devices.dropped or devices.peek() in LEAVING_KEYS):
            # The title leaves F1 or a shortcut unread. It is meant for the board.
            shortcut_key = devices.poll() if isinstance(devices.peek(), KeyPress) else None
            await self._offer_to_resume(resumable)
            if shortcut_key is not None:
                devices.put_back(shortcut_key)

    async def _offer_to_resume(self, kept: SavedGame) -> None:
        screen, game = self.screen, kept.sheet.tree.game
        screen.board.show(game.position)
        question = _("Resume your last game, at move {move_number}?", move_number=game.move_number)
        if await dialogs.confirm(screen.desktop, _("Welcome back"), question):
            # Its players may have come from a flag or a record.
            self._resume(kept, for_this_game=True)
        else:
            screen.board.show(self.match.game.position)

    def _resume(self, saved: SavedGame, for_this_game: bool) -> None:
        overrides, game = self._opening.overrides, saved.sheet.tree.game
        game.rules = overrides.get("rules", game.rules)
        control = TimeControl.read(overrides.get("clock", ""))
        if "clock" in overrides and control != (saved.sheet.clock and saved.sheet.clock.control):
            saved.sheet.set_clock(control)
        settings = saved.settings.changed(overrides)
        starting.resume(self.match, self.preferences, saved.sheet, settings, for_this_game)

    async def _attend(self) -> None:
        screen, devices = self.screen, self._machine.input
        if screen.interrupted and not screen.board.acting:
            await screen.give_way()
            return
        if devices.dropped is not None and devices.peek() is None:
            path, devices.dropped = devices.dropped, None
            await self._records.open_file(path)
            return
        screen.attending = True
        event = await devices.within(1)
        screen.attending = False
        if event is not None:
            await self._handle(event)

    async def _handle(self, event: Event) -> None:
        screen = self.screen
        if isinstance(event, KeyPress | ButtonPress):
            screen.notice.say("")
            screen.banner.hide()
            if self._spent_on_skipping(event):
                return
        if asks_for_menus(event):
            if option := await MenuBar(self._menus(), _EXTRAS).choose(screen.desktop, event):
                await perform(option)
        elif isinstance(event, KeyPress) and event.alt:
            option = shortcut(self._menus(), event)
            if option is not None and option.enabled:
                await perform(option)
        elif event == KeyPress(Key.F2):
            await self._line.talk()
        else:
            await self._controls.handle(event)

    def _menus(self) -> list[Menu]:
        """As they stand at this moment."""
        screen, preferences = self.screen, self.preferences
        clock = clock_option(screen.desktop, self.match, preferences)
        return [
            self._disk_menu.menu(partial(set_up_board, screen, self.match, preferences)),
            self._move_menu.menu(),
            settings_menu(screen.desktop, preferences),
            level_menu(screen.desktop, preferences, [clock, self._engine_menu.option()]),
            self._extras_menu.menu(),
            Menu(_("STUDY"), *self._study_menu.groups(), self._training.options()),
        ]

    def _spent_on_skipping(self, event: KeyPress | ButtonPress) -> bool:
        if not self.screen.board.acting:
            return False
        self.screen.board.skip()
        plain = event.key in _SPENT_ON_SKIPPING if isinstance(event, KeyPress) else True
        return self.preferences.now.board is Board.SCENE and plain and not asks_for_menus(event)
