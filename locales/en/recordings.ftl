## Bringing games from desktop programs.

upload-title = Recordings
upload-heading = Add games from other Minesweeper programs
upload-intro = Upload recordings saved by a desktop Minesweeper program. Each game is added to your history and gets a full review. Any player name or country in the files is not saved.
upload-drop = Drop files or a folder here, or choose files
upload-formats = You can add AVF, EVF, EVFS, MVF and RMV files, on their own or in a ZIP or .tar.gz archive.
upload-button = Add games
upload-progress = Progress
upload-archive = Download every game with its moves (.tar.gz)
upload-see = See these games in your statistics
upload-counts = Added: { $added }. Already here: { $known }. Not added: { $refused }.
upload-file = File
upload-again = already here
upload-cut = More files, not listed here: { $files }.
upload-gone = You have no games from that upload. If it was interrupted, send the files again.
upload-too-many = You can upload { $limit } files at a time, so this file and the ones after it were skipped. Send them separately.
upload-too-large = This file was not read, because one upload may hold only { $megabytes } MB. Split a large archive, and send the parts separately.
upload-broken = The upload was interrupted, so nothing was added. Please send it again.
upload-not-multipart = Send recordings as files, in a multipart form.
upload-text-too-long = A file name or another text in this upload is far too long, so nothing was added.
upload-not-saved = The server could not save this. Send it again later. No game will be added twice.
upload-running = Your games are being added…
upload-forgotten = Games from this upload: { $added }. The file names are no longer saved. If a game is missing, send the files again. No game will be added twice.
upload-file-removed = This game has been removed.
upload-remove = Remove this upload
upload-remove-consequence = Games that will be removed from your history, totals and personal bests: { $games }. Games that you had before this upload will stay.
remove-confirm = Remove permanently
upload-removed = Removed. Your totals and personal bests have been updated.
uploads-heading = Earlier uploads
uploads-date = { $day }, { $time }
uploads-games = Games: { $games }
recording-preview = You are only looking at this recording. It is not saved, and is not in your statistics.
recording-keep = Add it to my games
recording-kept = This game has been added to your games.
recording-known = This game was already here, so it was not added again.
recording-remove = Remove this recording
recording-remove-consequence = This game will be removed from your history, totals and personal bests.
error-not-own-recording = You can only remove your own recordings.
error-preview-gone = That recording is no longer open. Upload its file on the Recordings page to add it.
error-upload-is-running = This upload is still being added. Remove it once that is done.
error-no-room-for-recordings = You have no room for more recordings. Each player can keep up to { $megabytes } MB.

## Why a file is no game. $format is AVF, EVF, MVF or RMV.

recording-unknown = This is not an AVF, EVF, MVF or RMV recording.
recording-too-large = This file is larger than { $megabytes } MB, which is too big to be a recording.
recording-no-open = No square is opened in this recording.
recording-too-many-moves = This recording has more than { $limit } clicks.
archive-damaged = This file is damaged or cut short, so nothing in it was used.
archive-breaks-off = This archive is damaged or cut short. Only the files before the damage were read.
archive-empty = This archive has no files in it.
archive-unsupported = This site cannot open { $format } archives. Unpack it, and choose the recordings in it.
archive-locked = This file has a password, or an unusual compression. Unpack the archive, and choose the recordings in it.
archive-nested = This archive is inside another, and is too large or too deep to open there. Send it on its own.
archive-too-much = This archive was not read to its end, because one upload may unpack only { $files } files and { $megabytes } MB. Split it, and send the parts separately.
recording-too-many-events = This looks like an { $format } recording, but it has more than { $limit } events.
recording-cut-short = This looks like an { $format } recording, but it is cut short.
recording-version = This looks like an { $format } recording, but this site cannot read version { $version }.
recording-event = This looks like an { $format } recording, but it has an event of an unknown kind, { $kind }.
recording-sides = This looks like an { $format } recording, but its board size is not supported. A board must have from 1 to { $limit } rows and columns.
recording-mines = This looks like an { $format } recording, but its mines do not fit its board.

## What the review of a recording cannot say.

recording-known-board = The player had seen this board before, so what looks like a guess may have been memory.
recording-helped = The program that recorded this game gave the player help, so what looks like a guess may not have been one.
recording-forgiving = The program that recorded this game makes some guesses safe. The risks shown here are for an ordinary board.
recording-other-moves = The program that recorded this game has different rules for flags or for opening around a number, so the game may not have gone exactly as shown.
recording-undated = The file has no date, so the date shown is the day it was added.
recording-unfinished = The recording stops before the game ends.
