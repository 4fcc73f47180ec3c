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

## What they say. A `|` separates lines, each said once in a visit. None may say who is ahead.

chick-greets = Cheep! Shall we play? | Is this a game? Yay! | I'm three days old! | Hello, giant! | Can I play too?
chick-thinks = Eeny, meeny… | Um… | Ooh, a crumb! | Which way is up? | My head is so small…
chick-moves = Peck! | Did I do it right? | Cheep cheep! | I shut my eyes! | That one was pretty! | Ta-da! | I slipped.
chick-nags = Is it snack time? | I might take a nap…
chick-gasps = Eek! So much! | What a big beak you have!
chick-objects = Oh! We can do that? | It's magic!
chick-scores = A point? For me? | Cheep! Lucky me!
chick-concedes = Oh, my feathers. | Oops!
chick-wins = I won? I won! | Mum, look! I won! | Did I mean to do that? | Cheep cheep, hooray!
chick-loses = I want my egg back. | I'm telling the Fox! | Is it over already? | Just wait till I'm a hen!
chick-draws = Did we both win?

fox-greets = Come closer, I don't bite. | They call me sly. | After you, my friend. | Do sit down. | I was waiting for you.
fox-thinks = Let's see… | Hmm, hmm… | Sniff, sniff… | My whiskers twitch… | Softly, softly…
fox-moves = Your turn, my friend. | Heh heh. | Just like that. | A flick of the tail! | On tiptoe. | What do you say to that? | An old family trick.
fox-nags = Take your time. I'll nap. | Do I smell cheese?
fox-gasps = Hungry as a wolf! | Leave me some!
fox-objects = I saw that! | And I'm the sly one?
fox-scores = That one's mine. | In the bag!
fox-concedes = Grr. Pure luck. | I let you have it.
fox-wins = Outfoxed! | Sly as ever! | The cheese is mine! | Come back any time.
fox-loses = Those grapes were sour anyway. | The Robot will avenge me! | Back to my den. | Who taught you that?
fox-draws = As sly as each other!

robot-greets = Hello, human. | Beep. Ready to play. | Battery full. Let's go. | Game loaded. | Freshly oiled!
robot-thinks = Working… | Beep, boop… | Bzzz… | Zero, one, zero… | Gears turning…
robot-moves = Beep. Your turn. | Move sent. | Click. Clack. | Over to you, human. | Done. | Next, please. | Beep. Noted.
robot-nags = I'm starting to rust. | Are you plugged in?
robot-gasps = Alert: big bite! | My bolts shook.
robot-objects = Time travel detected. | Rewind. Bzzzt.
robot-scores = Point saved. | Beep beep! One more.
robot-concedes = Dice are not logical. | Bzzt. Noted.
robot-wins = I have a secret. Beep! | Ha. Ha. Ha. Beep. | Just as computed. | Look for my secret! | Victory saved.
robot-loses = Error! Error! Bzzzt… | Are you a robot too? | You know my secret! | I've blown a fuse.
robot-draws = Equal. How odd.

devil-greets = Catch me if you can! | I never lie. Heh heh. | Welcome to my place. | Warm in here, isn't it?
devil-moves = Missed! | Not that one! | Heh heh heh. | Try again!
devil-nags = I have all eternity. | My fire is going out…
devil-objects = Even I don't dare do that!
devil-wins = Mwahahaha! | Devilish, isn't it? | See you soon! | Slipped away again!
devil-loses = By my horns! Cornered! | Nowhere left to hide… | Curses! | You put out my fire.

computer-greets = Hello! I'm ready. | Shall we play a game? | All warmed up! | Nice to see you.
computer-thinks = Loading… | One moment…
computer-moves = Your turn! | Tap, tap, tap. | Over to you.
computer-nags = My screen is dozing off… | Anyone there?
computer-gasps = Whoa!
computer-objects = Let's go back, then.
computer-scores = A point for me!
computer-concedes = A point for you.
computer-wins = Hee hee! One more game? | Not bad for an old machine! | My fan is purring. | One for my memory!
computer-loses = Well played! Sniff. | I need a restart… | Bravo! | You've cracked my code.
computer-draws = A draw! One more?
