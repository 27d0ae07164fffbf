#import "picture.typ": *
#show: sheet

#picture-house(colour: true)
