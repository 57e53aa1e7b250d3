## Judge inputs and solutions

