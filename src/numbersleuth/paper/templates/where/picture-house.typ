#import "picture.typ": *
#show: sheet

#picture-house()
