pytest_plugins = ["arcadelib.exercises.plugin"]
