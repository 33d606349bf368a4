# Skylake before the microcode update of 2017 (erratum SKL150), which turned the loop buffer off.
format: 1
name: loop-buffer
title: with the loop buffer on
applies_to: [skylake, skylake-x]

loop_buffer: {size: 64}
