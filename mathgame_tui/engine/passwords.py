"""Picture passwords. They keep classmates out of each other's games, and are not meant to do more."""

from random import Random

PICTURES = ("sun", "moon", "tree", "boat", "castle", "cake", "rocket", "snail", "berry")
LENGTH = 3
FREE_GUESSES = 3
LONGEST_WAIT_SECONDS = 6


def new_password(rng: Random) -> tuple[str, ...]:
    return tuple(rng.sample(PICTURES, LENGTH))


def wait_seconds(wrong_guesses: int) -> int:
    """Before any guess is looked at, right or wrong. It has a ceiling, so the owner is never locked out."""
    return min(2 * max(0, wrong_guesses - FREE_GUESSES + 1), LONGEST_WAIT_SECONDS)
