# A step of the quest. What belongs to one step is in assets/quest/.

quest-you = Vous
