tool-pause = Pause
tool-resume = Resume
review-play = Play
