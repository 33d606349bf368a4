format: 1
name: sapphirerapids
title: Intel Sapphire Rapids
aliases: [spr]
extends: emeraldrapids

# The same core as Emerald Rapids, whose measurements it uses.

# tools/import writes the rest of this file.
instructions: []
