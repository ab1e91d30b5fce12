"""The sounds that the five games share. The more often one plays, the quieter it is."""

from arcadelib.engine.sound import Sound

SELECT = Sound("E5", seconds=0.05, volume=0.12)
START = Sound("C5 E5 G5 C6", seconds=0.32, volume=0.15)
PAUSE = Sound("G5 C5", seconds=0.14, wave="triangle")
WIN = Sound("C5 E5 G5 C6 - G5 C6 E6", seconds=0.9, volume=0.18)
LOSE = Sound("- G4 E4 C4 G3", seconds=1.0, wave="triangle", slide=0.94, volume=0.4)

CLEARED = Sound("G4 C5 E5 G5 E5 G5", seconds=0.55, volume=0.16)
ALARM = Sound("A4 E4 A4 E4", seconds=0.6, wave="saw", volume=0.14)
PICKUP = Sound("B5 E6", seconds=0.13, volume=0.14)
POWER_UP = Sound("C5 G5 C6", seconds=0.27, wave="triangle", slide=1.3, volume=0.35)

TICK = Sound(330, seconds=0.03, wave="triangle", volume=0.15)
SHOOT = Sound(900, seconds=0.09, slide=0.3, volume=0.07)
ENEMY_SHOOT = Sound(420, seconds=0.12, wave="saw", slide=0.5, volume=0.06)
WHOOSH = Sound(700, seconds=0.22, wave="noise", slide=5, volume=0.1)
THRUST = Sound(260, seconds=0.14, wave="noise", volume=0.08)
CLINK = Sound(1900, seconds=0.05, wave="triangle", slide=0.8, volume=0.18)
HIT = Sound(2400, seconds=0.08, wave="noise", slide=0.4, volume=0.15)
HURT = Sound(240, seconds=0.25, wave="saw", slide=0.35, volume=0.25)
EXPLOSION = Sound(1400, seconds=0.35, wave="noise", slide=0.15, volume=0.25)
BIG_EXPLOSION = Sound(900, seconds=0.8, wave="noise", slide=0.06, volume=0.35)
