"""The game: state, commands, events, dice and odds. It knows no screen and no save."""
