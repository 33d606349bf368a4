# Before the microcode update for erratum ICL065, which stopped the elimination of integer moves.
format: 1
name: move-elimination
title: with integer moves eliminated
applies_to: [icelake, tigerlake]

rename: {gpr_moves: true}
