"""Player files on disk: where they live, how they are read, and the one route by which they are written."""
