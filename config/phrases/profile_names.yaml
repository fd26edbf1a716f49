# What a site list may call the built-in profiles. Each pattern matches whole words, in lower case and without «ё».
university_pattern: [university, вуз\w*, университет\w*, институт\w*, академи\w+, консерватори\w+, высш\w+, оово, во, впо]
college_pattern: [college, колледж\w*, техникум\w*, училищ\w+, спо, ссуз\w*, поо, '\w*поу',
                  'средн\w+ (?:профессиональн|специальн)\w+', профессиональн\w+ образовательн\w+]
school_pattern: [school, школ\w*, 'лице[йи]', гимнази\w+, сош, оош, нош, общеобразовательн\w+, общ\w+ образовани\w+]
kindergarten_pattern: [kindergarten, preschool, детск\w+ сад\w*, детсад\w*, сад, ясли, '\w*доу', доо, дошкольн\w+]

# Kinds that have no built-in profile, though they may be called a school or an institute.
other_pattern: [дополнительн\w+, дпо, искусств, музыкальн\w+, художественн\w+, спортивн\w+, повышения квалификации]

# Words that a type may have besides. A text with any other word may be an institution's name.
neutral_pattern: [организаци\w+, учреждени\w+, заведени\w+, учебн\w+, образова\w+, профессиональн\w+, средн\w+, основн\w+,
                  начальн\w+, интернат]
