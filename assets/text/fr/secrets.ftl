# The map of the quest, and the reveal of a secret.

quest-title = Les secrets
