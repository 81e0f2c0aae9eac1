from contextlib import contextmanager


@contextmanager
def failing_saves(file):
    """A folder where the temporary file belongs makes every save fail, even for root."""
    obstacle = file.path.with_suffix(".tmp")
    obstacle.mkdir()
    try:
        yield
    finally:
        obstacle.rmdir()
