# Marking a class.

command-help-class = Mark a class's hand-ins: a spreadsheet, each student's feedback and their bots
flag-help-hand-ins = A zip or a folder, with one file, folder or archive for each student
flag-help-out = The folder for marks.csv, feedback and bots
flag-help-worksheet = Moodle's grading worksheet, to fill in as worksheet.csv
flag-help-weights = dice: what the two marks count for in the worksheet (1,1)
flag-help-watch = Then run the class's tournament on screen

## Before the marking

class-needs-unconfined = The students' programs would run with your rights. To accept that, add --unconfined.
class-runs-unconfined = the students' programs run with your rights (--unconfined)
class-watch-needs-terminal = --watch needs a terminal
class-not-a-zip = expected a zip or a folder, with one file, folder or archive for each student
class-empty = it holds no hand-in
class-too-many-students = it holds more than { $most } hand-ins, which is the most for one class
class-same-folder = --out { $folder }: the results would be mixed with the hand-ins; give them a folder of their own
class-not-ours = { $file } was not written by jeux, and is left as it is: move it, or choose another --out
class-unrecorded = { $folder } holds results whose game and rules were not recorded, and is left as it is: choose another --out
class-other-rules = { $folder } holds results for { $rules }, and is left as it is: give the same game and rules, or choose another --out
class-changed = another run has changed { $folder } meanwhile, and nothing was written: run this again

## A part of a hand-in that could not be taken

class-too-large = unpacked, the hand-in is larger than the limit of { $most } MiB
class-too-many-entries = the hand-in holds more than the limit of { $most } files and folders
class-too-many-archives = archives lie inside one another beyond the limit of { $most } levels
class-too-deep = a path is too long, or goes beyond the limit of { $most } levels
class-damaged = this archive is damaged or incomplete
class-encrypted = this archive is protected by a password
class-odd-compression = this zip is compressed by another method than deflate, the usual one
class-odd-format = { $format } archives cannot be opened, only zip, tar and tar.gz
class-not-a-file = this is a link or a special file, and was left out
class-hand-in-again = Hand in your source files alone, as they are or in an ordinary zip.

## The results

class-marking = Marking
class-stopped = the marking was stopped, and nothing was written
class-our-trouble = it could not be marked, through no fault of the student's: { $cause }
class-unfinished = some hand-ins could not be marked (not-marked): remove the cause, and run this again
class-no-bot = its bot could not be written: { $cause }
class-set-aside = { $file } had been edited, and is now { $kept }
class-id = Id
class-name = Name
class-status = Status
class-not-marked = to mark again
class-score = Score
class-exact = Exact score
class-mark = Mark /20
class-identifie-mark = identifie /20
class-problem = Problem
class-graded = Graded: { $graded } of { $count }.
class-failures = Failures and remarks:
class-mistakes = The commonest mistakes:
class-students = { $count ->
    [one] { $count } student
   *[other] { $count } students
    }
class-written = Written in { $folder }: marks.csv, feedback and bots.
class-merged = New students: { $added }. Marked again: { $replaced }. Kept from before: { $kept }.
class-nobody-to-watch = no hand-in works, so there is no tournament to watch

## Moodle's worksheet

worksheet-lacks = this is no grading worksheet: it lacks the heading "{ $english }" or "{ $french }"
worksheet-not-csv = a grading worksheet is a CSV file: save it as one, or download it again
worksheet-too-large = a grading worksheet is at most { $most } MiB
worksheet-long-row = the row of { $who } has more cells than there are headings
worksheet-bad-maximum = the maximum grade of { $who } is "{ $found }": expected a number above 0
worksheet-bad-weights = --weights { $found }: expected two numbers from 0 up, not both 0, such as 2,1 or 0.7,0.3
worksheet-idle-weights = --weights goes with dice and --worksheet
worksheet-written = To upload: worksheet.csv (new grades: { $graded }; already there: { $kept }) and feedback.zip.
worksheet-no-hand-in = In the worksheet, with no hand-in: { $names }.
worksheet-unlisted = Handed in, and not in the worksheet: { $names }.
worksheet-outdated = worksheet.csv was out of date, and is gone: give --worksheet again for a new one.
