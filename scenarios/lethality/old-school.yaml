kind: lethality
title: Five pasted old-school stat lines, converted
monsters: old-school.txt
