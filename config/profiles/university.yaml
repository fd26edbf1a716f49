# A university. It uses every tag.
format: 1
name: university
