# The opponents: their names, what they say, and what follows a game.

the-chick = The Chick
the-fox = The Fox
the-robot = The Robot

## After a game

end-challenge = Challenge { $name }
end-how = How did he do it?
end-how-to-win = How do I win?
end-quest = Earn stars
end-sign = Give my name
end-friend = Against a friend

## What they say. A `|` separates lines, of which one is drawn by lot. None may say who is ahead.
## Beside the dice, a bubble is nine columns wide.

chick-greets = Cheep! Shall we play? | Is this a game? Yay! | I'm three days old!
chick-thinks = Eeny, meeny… | Um… | Ooh, a crumb!
chick-moves = Peck! | Did I do it right? | Cheep cheep! | I shut my eyes!
chick-nags = Is it snack time? | I might take a nap…
chick-gasps = Eek! So much! | What a big beak you have!
chick-objects = Oh! We can do that? | It's magic!
chick-scores = A point? For me? | Cheep! Lucky me!
chick-concedes = Oh, my feathers. | Oops!
chick-wins = I won? I won! | Mum, look! I won!
chick-loses = I want my egg back. | I'm telling the Fox!
chick-draws = Did we both win?

fox-greets = Come closer, I don't bite. | They call me sly. | After you, my friend.
fox-thinks = Let's see… | Hmm, hmm… | Sniff, sniff…
fox-moves = Your turn, my friend. | Heh heh. | Just like that. | A flick of the tail!
fox-nags = Take your time. I'll nap. | Do I smell cheese?
fox-gasps = Hungry as a wolf! | Leave me some!
fox-objects = I saw that! | And I'm the sly one?
fox-scores = That one's mine. | In the bag!
fox-concedes = Grr. Pure luck. | I let you have it.
fox-wins = Outfoxed! | Sly as ever!
fox-loses = Those grapes were sour anyway. | The Robot will avenge me!
fox-draws = As sly as each other!

robot-greets = Hello, human. | Beep. Ready to play. | Battery full. Let's go.
robot-thinks = Working… | Beep, boop… | Bzzz…
robot-moves = Beep. Your turn. | Move sent. | Click. Clack. | Over to you, human.
robot-nags = I'm starting to rust. | Are you plugged in?
robot-gasps = Alert: big bite! | My bolts shook.
robot-objects = Time travel detected. | Rewind. Bzzzt.
robot-scores = Point saved. | Beep beep! One more.
robot-concedes = Dice are not logical. | Bzzt. Noted.
robot-wins = I have a secret. Beep! | Ha. Ha. Ha. Beep.
robot-loses = Error! Error! Bzzzt… | Are you a robot too?
robot-draws = Equal. How odd.

devil-greets = Catch me if you can! | I never lie. Heh heh.
devil-moves = Missed! | Not that one! | Heh heh heh. | Try again!
devil-nags = I have all eternity. | My fire is going out…
devil-objects = Even I don't dare do that!
devil-wins = Mwahahaha! | Devilish, isn't it?
devil-loses = By my horns! Cornered! | Nowhere left to hide…

computer-greets = Hello! I'm ready. | Shall we play a game?
computer-thinks = Loading… | One moment…
computer-moves = Your turn! | Tap, tap, tap. | Over to you.
computer-nags = My screen is dozing off… | Anyone there?
computer-gasps = Whoa!
computer-objects = Let's go back, then.
computer-scores = A point for me!
computer-concedes = A point for you.
computer-wins = Hee hee! One more game? | Not bad for an old machine!
computer-loses = Well played! Sniff. | I need a restart…
computer-draws = A draw! One more?
