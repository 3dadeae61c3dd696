## Bringing games from desktop programs.

upload-title = Recordings
upload-heading = Bring your desktop games
upload-intro = Each gets a full review, and a place in your history. No name or country is kept from a file.
upload-drop = Drop files or a folder here, or choose files
upload-formats = AVF, EVF, EVFS, MVF and RMV, loose or in a ZIP or .tar.gz archive.
upload-button = Add them
upload-progress = Progress
upload-archive = Download every game with its moves (.tar.gz)
upload-see = See them in your statistics
upload-counts = Added: { $added }. Already here: { $known }. Not added: { $refused }.
upload-file = File
upload-again = already here
upload-cut = More files, not listed here: { $files }.
upload-gone = You have no games from that upload. If it was interrupted, send the files again.
upload-too-many = One upload may hold { $limit } files, so this one and those after it were left. Send them separately.
upload-too-large = This file was not read, because one upload may hold only { $megabytes } MB. Split a large archive, and send the parts separately.
upload-broken = The upload broke off, so nothing of it was added. Send it again.
upload-not-multipart = Send recordings as files, in a multipart form.
upload-text-too-long = A file name or another text in this upload is far too long, so nothing was added.
upload-not-saved = The server could not save this. Send it again later: nothing is added twice.
upload-running = Your games are being added…
upload-forgotten = Games from this upload: { $added }. The names of its files are no longer kept. If a game is missing, send the files again: nothing is added twice.
upload-file-removed = This game has been removed.
upload-remove = Remove this upload
upload-remove-consequence = Games that will leave your history, totals and bests: { $games }. Games that you had before this upload stay.
remove-confirm = Remove for good
upload-removed = Removed. Your totals and bests have been worked out again.
uploads-heading = Earlier uploads
uploads-date = { $day }, { $time }
uploads-games = Games: { $games }
recording-preview = You are only looking at this recording. It is not saved, and is not in your statistics.
recording-keep = Add it to my games
recording-kept = This game has been added to your games.
recording-known = This game was already here, so it was not added again.
recording-remove = Remove this recording
recording-remove-consequence = This game will leave your history, totals and bests.
error-not-own-recording = Only a recording of your own can be removed.
error-preview-gone = That recording is no longer open. Upload its file on the Recordings page to add it.
error-upload-is-running = This upload is still being added. Remove it once that is done.
error-no-room-for-recordings = Your recordings have filled the { $megabytes } MB that one player may keep.

## Why a file is no game. $format is AVF, EVF, MVF or RMV.

recording-unknown = This is not an AVF, EVF, MVF or RMV recording.
recording-too-large = This is larger than { $megabytes } MB, which no recording needs.
recording-no-open = No square is opened in this recording.
recording-too-many-moves = This recording has more than { $limit } clicks.
archive-damaged = This file is damaged or cut short, so nothing in it was used.
archive-breaks-off = This archive is damaged or cut short. Only the files before the damage were read.
archive-empty = This archive has no files in it.
archive-unsupported = This is a { $format } archive. Unpack it, and choose the recordings in it.
archive-locked = This file has a password, or an unusual compression. Unpack the archive, and choose the recordings in it.
archive-nested = This archive is inside another, and is too large or too deep to open there. Send it on its own.
archive-too-much = This archive was not read to its end, because one upload may unpack only { $files } files and { $megabytes } MB. Split it, and send the parts separately.
recording-too-many-events = This looks like an { $format } recording, but it has more than { $limit } events.
recording-cut-short = This looks like an { $format } recording, but it is cut short.
recording-version = This looks like an { $format } recording, but its version, { $version }, is not known.
recording-event = This looks like an { $format } recording, but it has an event of an unknown kind, { $kind }.
recording-sides = This looks like an { $format } recording, but its board is not one of 1 to { $limit } rows and columns.
recording-mines = This looks like an { $format } recording, but its mines do not fit its board.

## What the review of a recording cannot say.

recording-known-board = The player had seen this board before, so what looks like a guess may have been memory.
recording-helped = Its program gave help, so what looks like a guess may not have been one.
recording-forgiving = Its program spares the player some guesses. The risks are those of an ordinary board.
recording-other-moves = Its chords or flags follow other rules, so it may not have played out as shown.
recording-undated = The file has no date, so this is the day that it was added.
recording-unfinished = The recording stops before the game ends.
