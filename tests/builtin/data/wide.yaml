format: 1
name: wide
title: wider
applies_to: [parent, kid]
rename: {width: 8}
