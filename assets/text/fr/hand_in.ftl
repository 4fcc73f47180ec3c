# How a hand-in was built, and why it failed.

hand-in-title = Lecture du rendu
hand-in-starter = Lu comme un bot issu d'un modèle de jeux : { $files }.
hand-in-exercise = Lu comme les fonctions de l'exercice, sans lancer votre fonction main() : { $files }.
hand-in-protocol = Lu comme un bot qui répond à chaque position par une ligne : { $files }.
hand-in-interactive = Joué comme un jeu complet, avec des secrets choisis par jeux : { $files }.
hand-in-unused = Non utilisé : { $files }.
hand-in-flags = rejoue renvoie des indicateurs : 1 pour relancer un dé, 0 pour le garder.
hand-in-new-hand = rejoue renvoie la nouvelle main. jeux en déduit les dés gardés, et relance lui-même les autres.
hand-in-undefined-elsewhere = Attention : votre programme complet ne compile pas, car il utilise { $name }, qui n'est défini nulle part (undefined reference). Les fonctions de l'exercice n'en ont pas besoin : cela ne coûte aucun point ici.
hand-in-only-in-c = Les fonctions de l'exercice, identifie et rejoue, ne sont lues qu'en C. Écrivez-les en C, ou partez du bot Python qu'écrit jeux bot new dice bot.py.
hand-in-other-function = La note de { $role } est celle de { $function }.
hand-in-holes = Un 0 dans la main que renvoie { $function } a été lu comme un dé à relancer.
hand-in-settings = { $function } a été notée avec { $settings }.
hand-in-sorted = { $function } a été notée sur des mains triées, puisque le programme les trie.
hand-in-polynomial = identifie a été notée comme le polynôme de la question 7, en X = { $x }.
hand-in-no-rank-mark = identifie n'a pas de note. { $reason }
hand-in-passed-over = Retenu : { $kept }. Écarté : { $others }.
hand-in-unchanged = Resté tel que jeux bot new l'a écrit : { $files }.

hand-in-no-source = Aucun programme trouvé : ni source C, ni fichier Python, ni exécutable que ce système sache lancer.
hand-in-holds = Le rendu contient : { $files }.
hand-in-no-compile = Le programme ne compile pas. Voici la première erreur du compilateur :
hand-in-other-compiler = Le programme ne compile pas ici, mais { $other } l'accepte peut-être : installez-le, puis relancez. Voici la première erreur :
hand-in-undefined = Le programme ne compile pas : il utilise { $name }, qui n'est défini nulle part (undefined reference). Vérifiez ce nom, et que tous les fichiers ont été rendus.
hand-in-no-main = Le programme ne compile pas : il n'a pas de fonction main. Partez du fichier qu'écrit jeux bot new.
hand-in-compiles-too-long = Le programme ne compile pas : le compilateur a mis trop de temps, et a été arrêté.

hand-in-fails-on = { $function } échoue sur la main { $hand }.
hand-in-missing = La fonction { $function } manque. Écrivez : { $expected }
hand-in-misspelt = La fonction { $function } manque, mais il y en a une qui s'appelle { $found }. Le nom doit être exact, en minuscules : { $expected }
hand-in-signature = La fonction { $function } est déclarée { $found }, ce qui n'est pas ce que demande l'exercice. Écrivez : { $expected }
hand-in-crashed = Elle a planté (signal { $signal }).
hand-in-bad-address = Elle a planté sur une erreur de segmentation : cherchez un indice hors du tableau, ou un pointeur NULL ou jamais initialisé.
hand-in-null-pointer = Elle a planté sur une erreur de segmentation, à cause d'un pointeur NULL ou jamais initialisé.
hand-in-division = Elle a planté sur une division par zéro : regardez chaque / et chaque %.
hand-in-aborted = Elle a planté (abort) : un assert a échoué, de la mémoire a été libérée deux fois ou sans malloc, ou une écriture a dépassé la fin d'un tableau.
hand-in-stack = Elle a planté sur un débordement de pile : cherchez une récursion sans fin, ou un énorme tableau local.
hand-in-memory = Elle a épuisé la mémoire : cherchez un malloc énorme, ou dans une boucle sans fin.
hand-in-local-array = { $function } renvoie un tableau local, qui n'existe plus une fois la fonction terminée. Déclarez-le static, ou obtenez-le par malloc.
hand-in-freed = Elle renvoie un tableau qu'elle a déjà libéré par free. Laissez cela à l'appelant.
hand-in-null = Elle renvoie NULL au lieu d'un tableau. Pour garder tous les dés, renvoyez un tableau de zéros.
hand-in-not-an-array = Ce qu'elle renvoie n'est pas l'adresse d'un tableau. Vérifiez que tous les chemins de la fonction finissent par en renvoyer un.
hand-in-endless = Elle ne se termine jamais : cherchez une boucle infinie.
hand-in-too-slow = Elle est trop lente pour être essayée sur les 7 776 mains, et a été arrêtée là.
hand-in-waits = Elle pose une question au clavier (scanf, getchar, fgets), mais personne ne tape : elle doit décider d'après la main seule.
hand-in-exited = Elle arrête tout le programme par exit({ $status }) au lieu de renvoyer un résultat.
hand-in-ended = Elle arrête tout le programme au lieu de renvoyer un résultat.
hand-in-rolled-zero = Elle renvoie { $values }, or aucun dé ne vaut 0. Il manque sans doute un + 1 : rand() % 6 va de 0 à 5, écrivez donc rand() % 6 + 1.
hand-in-unreadable = Elle renvoie { $values } : ce ne sont ni des indicateurs (0 ou 1) ni des dés (1 à 6). Renvoyez une valeur par dé : 1 pour le relancer, 0 pour le garder.

## Pourquoi une personne doit regarder

review-interactive = C'est un jeu interactif complet, que jeux ne sait pas noter. Il note un bot : partez du fichier qu'écrit jeux bot new { $game } bot.c.
review-interactive-only-in-c = C'est un jeu interactif complet, auquel jeux ne sait jouer qu'à partir de sa source C.
review-unfollowed = jeux n'a pas pu suivre ce jeu. Il attend un secret tiré par rand(), une réponse à chaque essai, et une autre quand l'essai est juste.
review-undecided = jeux n'a pas pu savoir si le jeu { $demands }.
review-interactive-or-functions = C'est un jeu interactif complet, que jeux ne sait pas noter. Il note les fonctions int identifie(int main[5]) et int *rejoue(int *main, int taille_main), ou un bot.
review-two-students = { $one } et { $other } fonctionnent tous deux, et sont peut-être de deux élèves. Dans ce cas, notez leur dossier comme une classe à part : jeux class { $game } DOSSIER --out RÉSULTATS. Sinon, n'en gardez qu'un.
review-too-many = Ses versions, fonctions et réglages demanderaient plus de { $most } exécutions. Gardez les définitifs, puis notez-le de nouveau.
review-beside-a-failure = Ce qui a été essayé dans { $file } échoue, et ce qui s'exécute à côté est trop faible pour être sûrement le vrai travail.
review-left-out = Une partie du rendu n'a pas pu être ouverte, et le reste est trop faible pour être sûrement le vrai travail.
review-set-elsewhere = La fonction lit { $name }, que prépare le reste du programme. jeux ne lance pas main(), et ne peut pas deviner sa valeur.
review-remembers = La fonction se souvient des appels précédents : elle répond autrement quand les mains viennent dans un autre ordre. Cherchez une variable globale ou static qu'elle ne remet jamais à zéro.
review-unset-local = Une variable locale est lue sans avoir été initialisée : la note dépendrait du hasard. Avec gcc 12 ou plus récent, ou clang, jeux la met à 0.
review-wide-estimate = Le programme est trop lent pour une estimation précise : sa note est entre { $low } et { $high }.
review-shifted = Elle distingue bien toutes les mains, mais numérote les rangs de { $lowest } à { $highest } au lieu de 0 à 7.
review-own-numbers = Elle distingue les mains, mais ni par les rangs de 0 à 7, ni par un polynôme de la question 7.
