# The show, and the names that visitors give.

stand-sign = Donner mon nom
