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

## What they say. A `|` separates lines, each said once in a visit. None may say who is ahead.

chick-greets = Piou ! On joue ? | C'est un jeu ? Youpi ! | J'ai trois jours ! | Salut, géant ! | Je peux jouer aussi ?
chick-thinks = Am, stram, gram… | Euh… | Oh, une miette ! | C'est par où ? | J'ai une toute petite tête…
chick-moves = Et hop ! | C'est comme ça ? | Piou piou ! | J'ai fermé les yeux ! | Celui-là était joli ! | Tadam ! | J'ai glissé.
chick-nags = C'est l'heure du goûter ? | Je vais faire la sieste…
chick-gasps = Oh ! Tout ça ? | Quel appétit !
chick-objects = Ah bon ? On a le droit ? | C'est magique !
chick-scores = Un point ? Pour moi ? | Piou ! Quelle chance !
chick-concedes = Aïe, mes plumes. | Oups !
chick-wins = J'ai gagné ? J'ai gagné ! | Maman, regarde, j'ai gagné ! | Je l'ai fait exprès ? | Piou piou, hourra !
chick-loses = Je retourne dans ma coquille. | Je vais le dire au Renard ! | C'est déjà fini ? | Attends que je sois grand !
chick-draws = On a gagné tous les deux ?

fox-greets = Viens, je ne mords pas. | On me dit très rusé. | Tiens, de la visite ! | Assieds-toi donc. | Je t'attendais.
fox-thinks = Voyons… | Hum, hum… | Snif, snif… | Mon museau frétille… | Tout doux…
fox-moves = À toi de jouer. | Hé hé. | Et voilà. | Ni vu ni connu ! | À pas de loup. | Qu'en dis-tu ? | Une ruse de famille.
fox-nags = Je me lisse les poils… | Ça sent le fromage, non ?
fox-gasps = Quelle faim de loup ! | Laisse-m'en un peu !
fox-objects = J'ai tout vu ! | Et c'est moi, le rusé ?
fox-scores = Ce point est à moi. | Dans la poche !
fox-concedes = Grr. Quelle chance. | Je te le laisse.
fox-wins = Rusé, n'est-ce pas ? | On ne piège pas un renard ! | À moi le fromage ! | Reviens quand tu veux.
fox-loses = J'avais un poil dans l'œil. | Le Robot me vengera ! | Je rentre au terrier. | Qui t'a appris ça ?
fox-draws = Aussi rusés l'un que l'autre !

robot-greets = Bonjour, humain. | Bip. Je suis prêt. | Batterie pleine. Jouons. | Jeu chargé. | Je sors du garage !
robot-thinks = Calcul… | Bip, bip… | Bzzz… | Zéro, un, zéro… | Ça mouline…
robot-moves = Bip. À toi. | Coup envoyé. | Clic. Clac. | À toi, humain. | Exécuté. | Au suivant. | Tic. Tac. Toc.
robot-nags = Je commence à rouiller. | Ta pile est à plat ?
robot-gasps = Alerte : gros morceau ! | Mes boulons ont tremblé.
robot-objects = Voyage dans le temps ! | Marche arrière. Bzzzt.
robot-scores = Point noté. | Bip bip ! Un de plus.
robot-concedes = Les dés ne sont pas logiques. | Bzzt. C'est noté.
robot-wins = J'ai un secret. Bip ! | Ha. Ha. Ha. Bip. | Comme calculé. | Cherche mon secret ! | Victoire notée.
robot-loses = Erreur ! Erreur ! Bzzzt… | Serais-tu un robot ? | Tu connais mon secret ! | J'ai fondu un fusible.
robot-draws = Égalité. Étrange.

devil-greets = Attrape-moi donc ! | Je ne mens jamais. Hé hé. | Bienvenue chez moi. | Il fait chaud, non ?
devil-moves = Raté ! | Pas celui-là ! | Hé hé hé. | Essaie encore !
devil-nags = J'ai toute l'éternité. | Mon feu va s'éteindre…
devil-objects = Même moi, je n'ose pas !
devil-wins = Mouahahaha ! | Diabolique, non ? | À très bientôt ! | Encore envolé !
devil-loses = Par mes cornes ! Coincé ! | Plus une seule cachette… | Enfer et damnation ! | Tu as éteint mon feu.

computer-greets = Bonjour ! Je suis prêt. | On fait une partie ? | Me voilà branché ! | Content de te voir.
computer-thinks = Je cherche… | Un instant…
computer-moves = À toi ! | Tap, tap, tap. | Je t'écoute.
computer-nags = Mon écran s'endort… | Tu es là ?
computer-gasps = Oh là là !
computer-objects = Je n'ai rien vu.
computer-scores = Un point pour moi !
computer-concedes = Un point pour toi.
computer-wins = Hi hi ! On recommence ? | Pas mal, pour une vieille machine ! | Mon moteur ronronne. | Je garde ça en mémoire !
computer-loses = Bien joué ! Snif. | Je vais redémarrer… | Bravo ! | Tu as percé mon code.
computer-draws = Égalité ! On recommence ?
