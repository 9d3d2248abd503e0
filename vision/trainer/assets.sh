#!/bin/sh
# sh assets.sh FOLDER
# Unpacks fonts and pictures from Debian 12's packages into FOLDER/train, which the weights are fitted
# on, and FOLDER/test, which is only for measuring. It installs nothing, and needs ImageMagick.
# Each package's authors and licences are left in FOLDER/credits.
set -eu

# Under the SIL Open Font License, but for DejaVu (Bitstream Vera), Tuffy (public domain), and
# JetBrains Mono, Open Sans, Roboto and Roboto Slab (Apache 2.0).
train_fonts="b612 bebas-neue cabin cantarell cherrybomb cmu comfortaa comic-neue courier-prime
  crosextra-caladea crosextra-carlito dejavu-core dosis dotgothic16 dseg ebgaramond humor-sans
  inconsolata inter jetbrains-mono kaushanscript lato league-spartan leckerli-one lemonada
  liberation2 lobster open-sans opendin play quicksand roboto-slab roboto-unhinted sil-andika tuffy
  vollkorn yanone-kaffeesatz"
test_fonts="allerta averia-sans-gwf clear-sans firacode freefont-ttf gemunu-libre go karla lobstertwo
  manrope national-park quattrocento sil-charis sora"
pictures="lomiri-wallpapers-16.04 lomiri-wallpapers-20.04 mate-backgrounds palapeli-data
  plasma-workspace-wallpapers tuxpaint-data tuxpaint-stamps-default ukui-wallpapers"

mkdir -p "$1/train" "$1/test" "$1/credits"
cd "$1"

unpack() {
  rm -rf unpacked
  [ -f "$1"_*.deb ] || apt-get download "$1"
  dpkg-deb --extract "$1"_*.deb unpacked
  cp unpacked/usr/share/doc/"$1"/copyright "credits/$1"
}

# Sets of initials or symbols have no ordinary digits, and hairlines vanish.
fonts() {
  for family in $2; do
    unpack "fonts-$family"
    mkdir -p "$1/$family"
    find unpacked -type f -name '*.[ot]tf' | grep -Eiv 'initials|weather|dseg14|hairline|thin' |
      xargs -d '\n' cp -t "$1/$family"
  done
}
fonts train "$train_fonts"
fonts test "$test_fonts"

# Wallpapers come in many shapes and shades, of which one is enough. Every fourth picture is held out.
count=0
for package in $pictures; do
  unpack "$package"
  find unpacked -type f -size +40k -name '*.[jp][pn]g' | grep -Ev 'screenshot|_dark|abstract|desktop|/doc/' |
    LC_ALL=C sort | awk -F /contents/ '!seen[$1]++' >list
  while read -r picture; do
    count=$((count + 1))
    [ $((count % 4)) = 0 ] && set=test || set=train
    convert -define jpeg:size=900x900 "$picture" -thumbnail '700x700^>' "$set/$count.png"
  done <list
done
rm -rf unpacked list
