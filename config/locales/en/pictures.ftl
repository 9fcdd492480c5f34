## Hands that are read from pictures

sighting-note = Read from a picture. Rivers are not counted.
sighting-note-own-river = Read from a picture. Other players' rivers are not counted.
sighting-note-table = Read from a picture. Rivers from the top: right, across, left, yours.
doubtful-rivers = ⚠️ Check the rivers: { $sides }.
unread-calls = ⚠️ Calls seen but not read, so not counted: { $sides }.
unread-kita = ⚠️ Kita are not read.
side-own = yours
side-right = right
side-across = across
side-left = left
doubt-misread-river = Did I read their river right?
doubt-misread-river-hint = What is safe rests on it. If it is wrong, mend it with **Fix**.
confirm-sighting = Is this the hand?
fix-title = Fix what was read
fix-label = The hand, and any words
fix-instead = Type it again, mended: { $command }
picture-too-large = That picture is too large: the limit is { $millions } million pixels, and { $side } a side.
picture-too-small = That picture is too small: each side needs at least { $side } pixels.
picture-damaged = That picture is cut off or damaged. Please send it again.
not-a-picture = That file is not a picture that I can read. Send a PNG, JPEG or WebP.
no-hand-in-picture = I see no hand in that picture. Try one that shows the whole row of tiles, or type them.
