# Marking a class.

class-marks = Marks
