format: 1
name: child
title: Child
aliases: [KID]
extends: parent
rename: {width: 2}
