b = a
