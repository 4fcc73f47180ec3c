# The opponents: their names, what they say, and what follows a game.

the-chick = Le Poussin
the-fox = Le Renard
the-robot = Le Robot

## After a game

end-challenge = Défier { $name }
end-how = Comment a-t-il fait ?
end-how-to-win = Comment gagner ?
end-quest = Gagner des étoiles
end-sign = Donner mon nom
end-friend = Contre un ami

## What they say. A `|` separates lines, of which one is drawn by lot. None may say who is ahead.
## Beside the dice, a bubble is nine columns wide.

chick-greets = Piou ! On joue ? | C'est un jeu ? Youpi ! | J'ai trois jours !
chick-thinks = Am, stram, gram… | Euh… | Oh, une miette !
chick-moves = Et hop ! | C'est comme ça ? | Piou piou ! | J'ai fermé les yeux !
chick-nags = C'est l'heure du goûter ? | Je vais faire la sieste…
chick-gasps = Oh ! Tout ça ? | Quel appétit !
chick-objects = Ah bon ? On a le droit ? | C'est magique !
chick-scores = Un point ? Pour moi ? | Piou ! Quelle chance !
chick-concedes = Aïe, mes plumes. | Oups !
chick-wins = J'ai gagné ? J'ai gagné ! | Maman, regarde, j'ai gagné !
chick-loses = Je retourne dans ma coquille. | Je vais le dire au Renard !
chick-draws = On a gagné tous les deux ?

fox-greets = Venez, je ne mords pas. | On me dit très rusé. | Tiens, de la visite !
fox-thinks = Voyons… | Hum, hum… | Snif, snif…
fox-moves = À vous de jouer. | Hé hé. | Et voilà. | Ni vu ni connu !
fox-nags = Je me lisse les poils… | Ça sent le fromage, non ?
fox-gasps = Quelle faim de loup ! | Laissez-m'en un peu !
fox-objects = J'ai tout vu ! | Et c'est moi, le rusé ?
fox-scores = Ce point est à moi. | Dans la poche !
fox-concedes = Grr. Quelle chance. | Je vous le laisse.
fox-wins = Rusé, n'est-ce pas ? | On ne piège pas un renard !
fox-loses = J'avais un poil dans l'œil. | Le Robot me vengera !
fox-draws = Aussi rusés l'un que l'autre !

robot-greets = Bonjour, humain. | Bip. Je suis prêt. | Batterie pleine. Jouons.
robot-thinks = Calcul… | Bip, bip… | Bzzz…
robot-moves = Bip. À vous. | Coup envoyé. | Clic. Clac. | À vous, humain.
robot-nags = Je commence à rouiller. | Votre pile est à plat ?
robot-gasps = Alerte : gros morceau ! | Mes boulons ont tremblé.
robot-objects = Voyage dans le temps ! | Marche arrière. Bzzzt.
robot-scores = Point noté. | Bip bip ! Un de plus.
robot-concedes = Les dés ne sont pas logiques. | Bzzt. C'est noté.
robot-wins = J'ai un secret. Bip ! | Ha. Ha. Ha. Bip.
robot-loses = Erreur ! Erreur ! Bzzzt… | Seriez-vous un robot ?
robot-draws = Égalité. Étrange.

devil-greets = Attrapez-moi donc ! | Je ne mens jamais. Hé hé.
devil-moves = Raté ! | Pas celui-là ! | Hé hé hé. | Essayez encore !
devil-nags = J'ai toute l'éternité. | Mon feu va s'éteindre…
devil-objects = Même moi, je n'ose pas !
devil-wins = Mouahahaha ! | Diabolique, non ?
devil-loses = Par mes cornes ! Coincé ! | Plus une seule cachette…

computer-greets = Bonjour ! Je suis prêt. | On fait une partie ?
computer-thinks = Je cherche… | Un instant…
computer-moves = À vous ! | Tap, tap, tap. | Je vous écoute.
computer-nags = Mon écran s'endort… | Vous êtes là ?
computer-gasps = Oh là là !
computer-objects = Je n'ai rien vu.
computer-scores = Un point pour moi !
computer-concedes = Un point pour vous.
computer-wins = Hi hi ! On recommence ? | Pas mal, pour une vieille machine !
computer-loses = Bien joué ! Snif. | Je vais redémarrer…
computer-draws = Égalité ! On recommence ?
