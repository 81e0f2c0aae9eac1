"""What an adult can change about the rules."""

from msgspec import Struct


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    reward_cents: int = 5
    penalty_cents: int = 3
    round_length: int = 10
    daily_goal_rounds: int = 2
    timed_challenges: bool = True
    currency: str = "$"
    times_sign: str = "×"
    divide_sign: str = "÷"

    def pay(self, correct: int, wrong: int) -> int:
        """What these responses earn, in cents."""
        return correct * self.reward_cents - wrong * self.penalty_cents
