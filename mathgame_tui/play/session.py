"""A run of problems in one activity, saved as it goes."""

from mathgame_tui.engine.activities import Activity, LevelPlay
from mathgame_tui.engine.events import Event, WorldTop
from mathgame_tui.engine.game import MathGame, Reply
from mathgame_tui.engine.lessons import Lesson, lesson_for
from mathgame_tui.engine.scoring import score
from mathgame_tui.play.visit import Visit


class Session:
    def __init__(self, visit: Visit, activity: Activity) -> None:
        self.visit = visit
        self.game = MathGame(visit.player, activity, visit.settings, visit.rng, visit.clock.now())
        self.next_world_level: int | None = None
        """The start of the next world, while it is on offer."""

    @property
    def lesson(self) -> Lesson:
        return lesson_for(self.game.problem)

    @property
    def offers_easier(self) -> bool:
        return self.game.easier(self.visit.player) is not None

    def take_news(self) -> list[Event]:
        news = self.visit.take_news()
        for event in news:
            if isinstance(event, WorldTop):
                self.next_world_level = event.next_level
        return news

    def respond(self, text: str) -> Reply:
        return self._saved(self.game.respond(text, self.visit.clock.now()))

    def show_me(self) -> Reply:
        return self._saved(self.game.show_me(self.visit.clock.now()))

    def hint(self) -> Lesson:
        self.game.take_hint()
        return self.lesson

    def next_problem(self) -> None:
        self.game.ask(self.visit.player, self.visit.clock.now())

    def go_easier(self) -> None:
        if easier := self.game.easier(self.visit.player):
            self._switch(easier)

    def go_to_next_world(self) -> None:
        if self.next_world_level:
            self._switch(self.next_world_level)

    def _switch(self, target: Activity | int) -> None:
        if isinstance(target, int):
            self.visit.choose_level(target)
            target = LevelPlay()
        self.next_world_level = None
        self.game.switch(self.visit.player, target, self.visit.clock.now())

    def _saved(self, reply: Reply) -> Reply:
        if reply.attempt:
            self.visit.apply(lambda player: score(player, reply, self.visit.settings))
        return reply
