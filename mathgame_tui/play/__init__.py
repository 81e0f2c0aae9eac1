"""One child's visit: the engine, the store and the clock joined, for every front end."""
