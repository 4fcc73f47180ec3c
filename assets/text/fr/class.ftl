# Noter une classe.

command-help-class = Noter les rendus d'une classe : un tableau, un retour par élève et leurs bots
flag-help-hand-ins = Un zip ou un dossier, avec un fichier, un dossier ou une archive par élève
flag-help-out = Le dossier où écrire marks.csv, feedback et bots
flag-help-worksheet = Le formulaire d'évaluation de Moodle, à remplir dans worksheet.csv
flag-help-weights = dice : le poids des deux notes dans le formulaire (1,1)
flag-help-watch = Lancer ensuite le tournoi de la classe à l'écran

## Avant la notation

class-needs-unconfined = Les programmes des élèves s'exécuteraient avec vos droits. Pour l'accepter, ajoutez --unconfined.
class-runs-unconfined = les programmes des élèves s'exécutent avec vos droits (--unconfined)
class-watch-needs-terminal = --watch a besoin d'un terminal
class-not-a-zip = il faut un zip ou un dossier, avec un fichier, un dossier ou une archive par élève
class-empty = il ne contient aucun rendu
class-too-many-students = il contient plus de { $most } rendus, le maximum pour une classe
class-same-folder = --out { $folder } : les résultats se mêleraient aux rendus ; donnez-leur un dossier à part
class-not-ours = { $file } n'a pas été écrit par jeux, et reste tel quel : déplacez-le, ou choisissez un autre --out
class-unrecorded = { $folder } contient des résultats dont le jeu et les règles n'ont pas été notés, et reste tel quel : choisissez un autre --out
class-other-rules = { $folder } contient des résultats pour { $rules }, et reste tel quel : donnez le même jeu et les mêmes règles, ou choisissez un autre --out
class-changed = une autre notation a modifié { $folder } entre-temps, et rien n'a été écrit : relancez

## Ce qui n'a pas pu être pris dans un rendu

class-too-large = décompressé, le rendu dépasse la limite de { $most } Mio
class-too-many-entries = le rendu dépasse la limite de { $most } fichiers et dossiers
class-too-many-archives = des archives sont emboîtées au-delà de la limite de { $most } niveaux
class-too-deep = un chemin est trop long, ou dépasse la limite de { $most } niveaux
class-damaged = cette archive est abîmée ou incomplète
class-encrypted = cette archive est protégée par un mot de passe
class-odd-compression = ce zip est compressé par une autre méthode que deflate, la méthode habituelle
class-odd-format = les archives { $format } ne peuvent pas être ouvertes, contrairement aux zip, tar et tar.gz
class-not-a-file = c'est un lien ou un fichier spécial, qui a été laissé de côté
class-hand-in-again = Rendez seulement vos fichiers sources, tels quels ou dans un zip ordinaire.

## Les résultats

class-marking = Notation
class-stopped = la notation a été interrompue, et rien n'a été écrit
class-our-trouble = ce rendu n'a pas pu être noté, sans que l'élève y soit pour rien : { $cause }
class-unfinished = des rendus n'ont pas pu être notés (not-marked) : remédiez à la cause, puis relancez
class-no-bot = son bot n'a pas pu être écrit : { $cause }
class-set-aside = { $file } avait été modifié, et s'appelle maintenant { $kept }
class-id = Identifiant
class-name = Nom
class-status = Statut
class-not-marked = à noter de nouveau
class-score = Score
class-exact = Score exact
class-mark = Note /20
class-identifie-mark = identifie /20
class-problem = Problème
class-graded = Rendus notés : { $graded } sur { $count }.
class-failures = Échecs et remarques :
class-mistakes = Les erreurs les plus fréquentes :
class-students = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
    }
class-written = Écrits dans { $folder } : marks.csv, feedback et bots.
class-merged = Nouveaux élèves : { $added }. Notés de nouveau : { $replaced }. Conservés : { $kept }.
class-nobody-to-watch = aucun rendu ne fonctionne : il n'y a pas de tournoi à regarder

## Le formulaire de Moodle

worksheet-lacks = ce n'est pas un formulaire d'évaluation : il lui manque la colonne « { $french } » ou « { $english } »
worksheet-not-csv = un formulaire d'évaluation est un fichier CSV : enregistrez-le ainsi, ou téléchargez-le de nouveau
worksheet-too-large = un formulaire d'évaluation fait au plus { $most } Mio
worksheet-long-row = la ligne de { $who } a plus de cases qu'il n'y a de colonnes
worksheet-bad-maximum = la note maximale de { $who } est « { $found } » : il faut un nombre supérieur à 0
worksheet-bad-weights = --weights { $found } : il faut deux nombres positifs, pas tous deux nuls, comme 2,1 ou 0.7,0.3
worksheet-idle-weights = --weights s'emploie avec dice et --worksheet
worksheet-written = À déposer : worksheet.csv (nouvelles notes : { $graded } ; déjà là : { $kept }) et feedback.zip.
worksheet-no-hand-in = Dans le formulaire, sans rendu : { $names }.
worksheet-unlisted = Avec un rendu, mais pas dans le formulaire : { $names }.
worksheet-outdated = worksheet.csv était périmé, et a été retiré : redonnez --worksheet pour en avoir un nouveau.
