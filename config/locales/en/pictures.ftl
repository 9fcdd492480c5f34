## Hands that are read from pictures

sighting-note = Read from a picture. Rivers are not counted.
confirm-sighting = Is this the hand?
fix-title = Fix the hand
fix-label = The hand, and any words
fix-instead = Type it again, mended: { $command }
picture-too-large = That picture is too large: the limit is { $millions } million pixels, and { $side } a side.
picture-too-small = That picture is too small: each side needs at least { $side } pixels.
picture-damaged = That picture is cut off or damaged. Please send it again.
not-a-picture = That file is not a picture that I can read. Send a PNG, JPEG or WebP.
no-hand-in-picture = I see no hand in that picture. Try one that shows the whole row of tiles, or type them.
