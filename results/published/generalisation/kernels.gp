# Redraw with: gnuplot kernels.gp

name = 'kernels'
data = name . '.csv'

# Colours that only tell series apart. None is orange or red, and each is dark enough for text.
set linetype 1 lc rgb '#5B49A8' lw 2.2
set linetype 2 lc rgb '#008A62' lw 2.2
set linetype 3 lc rgb '#B8509E' lw 2.2
set linetype 4 lc rgb '#937D00' lw 2.2
set linetype 5 lc rgb '#1593B0' lw 2.2
set linetype 6 lc rgb '#5E4B3C' lw 2.2
set linetype 7 lc rgb '#1F2F7A' lw 2.2
set linetype 8 lc rgb '#5C9218' lw 2.2
set linetype 9 lc rgb '#74246E' lw 2.2
set linetype 10 lc rgb '#5A7590' lw 2.2
set linetype 11 lc rgb '#14532D' lw 2.2
set linetype 12 lc rgb '#9370DB' lw 2.2
# Colours with a meaning: what diverges, what settles, what is exact, and what is only background.
set linetype 21 lc rgb '#D55000' lw 2.8
set linetype 22 lc rgb '#0072B2' lw 2.2
set linetype 23 lc rgb '#111111' lw 1.5
set linetype 24 lc rgb '#999999' lw 1.5
# Other shades of the first two, for several such lines in one panel.
set linetype 31 lc rgb '#8A2E00' lw 2.8
set linetype 32 lc rgb '#003A5E' lw 2.2
set linetype 41 lc rgb '#EE8433' lw 2.8
set linetype 42 lc rgb '#3FA0DC' lw 2.2
tints = '#F6C3A2 #BFDDF2 #BBBBBB #EEEEEE'
# The actions on a map. Neighbours in the list differ in lightness too.
categories = '#A295D8 #F5E7A1 #62B99E #F4CBE4 #BFA98F #C9ECEA #C877B2 #CDE3A6 #8FA5B8 #E4DFF5 #C2B03E #DDDDDD'
# Guides, text, quieter text, text on a bar, and the grid.
set linetype 25 lc rgb '#B5B5B5' lw 1
set linetype 26 lc rgb '#222222' lw 1
set linetype 27 lc rgb '#5F5F5F' lw 1
set linetype 28 lc rgb '#FFFFFF' lw 1
set linetype 29 lc rgb '#E6E6E6' lw 0.8
alarm = "set object rectangle from graph 0, 0 to graph 1, 1 behind fc rgb '#FDF0E7' fill solid 1 noborder"
rising = "set palette defined (0 '#FFFDE8', 1 '#E3EC7A', 2 '#8FD16A', 3 '#3FB08A', 4 '#8676BD')"
two_sided = "set palette defined (0 '#5BA3D0', 3.99 '#EAF3FA', 4.01 '#FCE9DB', 8 '#E8762C')"

set encoding utf8
set datafile separator comma
set datafile commentschars ''
set border 3 lc rgb '#8A8A8A' lw 1
set tics nomirror out scale 0.5 textcolor lt 27
set xtics offset 0, 0.45
set ytics offset 0.5, 0
set cbtics offset 0, 0.5 scale 0
set style fill solid 1 noborder
set clip two
set errorbars 0.8
unset key
clear_panel = 'unset label; unset arrow; unset object; unset colorbox; unset grid; unset logscale; \
    set format "%g"; set xtics autofreq; set ytics autofreq'
eval clear_panel
get(column) = strcol(column)
# gnuplot 5 reads a cell only up to its first comma.
same(cell, words) = strstrt(words . ',', cell . ',') == 1
is(column, words) = same(strcol(column), words)
clip(v, low, high) = v < low ? low : v > high ? high : v
log_of(v) = v > 0 ? log10(v) : NaN
positive(v) = v > 0 ? v : NaN
signed_log(v) = sgn(v) * log10(1 + abs(v))
# Pixels from the top left.
X(x) = x / width
Y(y) = 1 - y / height
up(y) = y / height

# Finds the ranges that are set, without drawing, and whether they are still those from (a, b) to (c, d).
$corners << END
1,1
2,2
END
measure(a, b, c, d) = 'set table $unused; plot $corners; unset table; \
    left = GPVAL_X_MIN; right = GPVAL_X_MAX; foot = GPVAL_Y_MIN; top = GPVAL_Y_MAX; \
    lowest = beyond(-20); highest = beyond(21); ' . \
    sprintf('same_x = is_at(left, %e) && is_at(right, %e); same_y = is_at(foot, %e) && is_at(top, %e)', a, c, b, d)
beyond(k) = is_log ? 10**clip(log10(foot) + k * (log10(top) - log10(foot)), -300., 300.) : foot + k * (top - foot)
between(v, a, b) = v >= (a < b ? a : b) - 1e-6 * abs(a < b ? a : b) && v <= (a < b ? b : a) + 1e-6 * abs(a < b ? b : a)
shown(x, y) = between(x, left, right) && between(y, foot, top)
is_at(v, a) = between(v, a, a)
level(y, pen) = shown(left, y) ? sprintf('set arrow from graph 0, first %e to graph 1, first %e nohead %s front', y, y, pen) : ''
mark(x, pen) = shown(x, foot) ? sprintf('set arrow from %e, graph 0 to %e, graph 1 nohead %s front', x, x, pen) : ''
# What lies more than 20 panels away is drawn as if there, since gnuplot would overflow.
near(v) = lowest < highest ? clip(v, lowest, highest) : clip(v, highest, lowest)

# An SVG file takes the reader's own sans-serif font.
plain(size) = sprintf('%s,%d', format eq 'svg' ? 'sans-serif' : 'DejaVu Sans', size)
bold(size) = sprintf('%s,%d', format eq 'svg' ? 'sans-serif Bold' : 'DejaVu Sans:Bold', size)
svg = "svg size width, height dynamic background 'white'"
png = 'pngcairo size 1.5 * width, 1.5 * height fontscale 1.125 linewidth 1.5 pointscale 2.1'
pdf = 'pdfcairo size width / 144, height / 144 fontscale 0.375 linewidth 1 pointscale 0.65'
terminal(format, size) = sprintf('set terminal %s noenhanced font plain(%d)', value(format), size)

# Each curve takes its rows and columns from the CSV file by their names. Guides are listed here.
set datafile columnheaders
place_1(cell) = \
    same(cell, "1") ? 0 : \
    same(cell, "2") ? 1 : \
    same(cell, "3") ? 2 : \
    same(cell, "4") ? 3 : \
    same(cell, "5") ? 4 : \
    same(cell, "6") ? 5 : \
    same(cell, "hub") ? 6 : NaN
place_2(cell) = \
    same(cell, "1") ? 6 : \
    same(cell, "2") ? 5 : \
    same(cell, "3") ? 4 : \
    same(cell, "4") ? 3 : \
    same(cell, "5") ? 2 : \
    same(cell, "6") ? 1 : \
    same(cell, "hub") ? 0 : NaN
set table $curve_1 separator comma
plot data using (place_1(get("state_that_is_updated"))):(place_2(get("state_that_moves"))):(get("move_as_percent_of_the_largest")) with table \
    if (is("panel", "A table: stable hub rises 0, outer states 100") && is("series", "kernel"))
unset table
place_1(cell) = \
    same(cell, "1") ? 0 : \
    same(cell, "2") ? 1 : \
    same(cell, "3") ? 2 : \
    same(cell, "4") ? 3 : \
    same(cell, "5") ? 4 : \
    same(cell, "6") ? 5 : \
    same(cell, "hub") ? 6 : NaN
place_2(cell) = \
    same(cell, "1") ? 6 : \
    same(cell, "2") ? 5 : \
    same(cell, "3") ? 4 : \
    same(cell, "4") ? 3 : \
    same(cell, "5") ? 2 : \
    same(cell, "6") ? 1 : \
    same(cell, "hub") ? 0 : NaN
set table $curve_2 separator comma
plot data using (place_1(get("state_that_is_updated"))):(place_2(get("state_that_moves"))):(get("move_as_percent_of_the_largest")) with table \
    if (is("panel", "Features: diverges hub rises 240, outer states 200") && is("series", "kernel"))
unset table
place_1(cell) = \
    same(cell, "1") ? 0 : \
    same(cell, "2") ? 1 : \
    same(cell, "3") ? 2 : \
    same(cell, "4") ? 3 : \
    same(cell, "5") ? 4 : \
    same(cell, "6") ? 5 : \
    same(cell, "hub") ? 6 : NaN
place_2(cell) = \
    same(cell, "1") ? 6 : \
    same(cell, "2") ? 5 : \
    same(cell, "3") ? 4 : \
    same(cell, "4") ? 3 : \
    same(cell, "5") ? 2 : \
    same(cell, "6") ? 1 : \
    same(cell, "hub") ? 0 : NaN
set table $curve_3 separator comma
plot data using (place_1(get("state_that_is_updated"))):(place_2(get("state_that_moves"))):(get("move_as_percent_of_the_largest")) with table \
    if (is("panel", "This network: stable hub rises 207, outer states 228") && is("series", "kernel"))
unset table
set datafile nocolumnheaders

# Each panel's ranges and curves. Change a range here: the ticks, the grid and the labels follow.
# A label whose place leaves the range is hidden. To move it, change both pairs of numbers in its line.
axes_1 = '\
    set xrange [-0.5:6.5]; \
    set yrange [-0.5:6.5]; \
    set cbrange [0:100]; eval rising; \
    is_log = 0'
plot_1 = '\
    plot $curve_1 using ($1):(near($2)):($1 - 0.5126):($1 + 0.5126):(near($2) - 0.5126):(near($2) + 0.5126):(clip($3, 0, 100)) with boxxyerror lc palette'

axes_2 = '\
    set xrange [-0.5:6.5]; \
    set yrange [-0.5:6.5]; \
    set cbrange [0:100]; eval rising; \
    is_log = 0'
plot_2 = '\
    plot $curve_2 using ($1):(near($2)):($1 - 0.5126):($1 + 0.5126):(near($2) - 0.5126):(near($2) + 0.5126):(clip($3, 0, 100)) with boxxyerror lc palette'

axes_3 = '\
    set xrange [-0.5:6.5]; \
    set yrange [-0.5:6.5]; \
    set cbrange [0:100]; eval rising; \
    is_log = 0'
plot_3 = '\
    plot $curve_3 using ($1):(near($2)):($1 - 0.5126):($1 + 0.5126):(near($2) - 0.5126):(near($2) + 0.5126):(clip($3, 0, 100)) with boxxyerror lc palette'

# To draw less: gnuplot -e "formats = 'svg'; phone_formats = ''" kernels.gp
if (!exists('formats')) { formats = 'svg png pdf' }
if (!exists('phone_formats')) { phone_formats = 'svg' }
width = 1000.0
height = 515.0
do for [format in formats] {
    eval terminal(format, 14)
    set output name . '.' . format
    set multiplot

    eval axes_1
    eval measure(-0.5, -0.5, 6.5, 6.5)
    set margins at screen X(77), at screen X(343), at screen Y(370), at screen Y(110)
    if (shown(0, foot)) { set label "1" at first 0, screen Y(386) center tc lt 27 }
    if (shown(1, foot)) { set label "2" at first 1, screen Y(386) center tc lt 27 }
    if (shown(2, foot)) { set label "3" at first 2, screen Y(386) center tc lt 27 }
    if (shown(3, foot)) { set label "4" at first 3, screen Y(386) center tc lt 27 }
    if (shown(4, foot)) { set label "5" at first 4, screen Y(386) center tc lt 27 }
    if (shown(5, foot)) { set label "6" at first 5, screen Y(386) center tc lt 27 }
    if (shown(6, foot)) { set label "hub" at first 6, screen Y(386) center tc lt 27 }
    set xtics ('' 0, '' 1, '' 2, '' 3, '' 4, '' 5, '' 6)
    set ytics ("hub" 0, "6" 1, "5" 2, "4" 3, "3" 4, "2" 5, "1" 6)
    if (shown(0, 6)) { set label "100" at first 0, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 5)) { set label "0" at first 0, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 4)) { set label "0" at first 0, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 3)) { set label "0" at first 0, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 2)) { set label "0" at first 0, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 1)) { set label "0" at first 0, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, -4.440892e-16)) { set label "0" at first 0, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 6)) { set label "0" at first 1, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 5)) { set label "100" at first 1, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 4)) { set label "0" at first 1, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 3)) { set label "0" at first 1, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 2)) { set label "0" at first 1, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 1)) { set label "0" at first 1, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, -4.440892e-16)) { set label "0" at first 1, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 6)) { set label "0" at first 2, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 5)) { set label "0" at first 2, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 4)) { set label "100" at first 2, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 3)) { set label "0" at first 2, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 2)) { set label "0" at first 2, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 1)) { set label "0" at first 2, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, -4.440892e-16)) { set label "0" at first 2, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 6)) { set label "0" at first 3, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 5)) { set label "0" at first 3, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 4)) { set label "0" at first 3, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 3)) { set label "100" at first 3, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 2)) { set label "0" at first 3, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 1)) { set label "0" at first 3, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, -4.440892e-16)) { set label "0" at first 3, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 6)) { set label "0" at first 4, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 5)) { set label "0" at first 4, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 4)) { set label "0" at first 4, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 3)) { set label "0" at first 4, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 2)) { set label "100" at first 4, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 1)) { set label "0" at first 4, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, -4.440892e-16)) { set label "0" at first 4, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 6)) { set label "0" at first 5, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 5)) { set label "0" at first 5, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 4)) { set label "0" at first 5, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 3)) { set label "0" at first 5, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 2)) { set label "0" at first 5, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 1)) { set label "100" at first 5, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, -4.440892e-16)) { set label "0" at first 5, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 6)) { set label "0" at first 6, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 5)) { set label "0" at first 6, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 4)) { set label "0" at first 6, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 3)) { set label "0" at first 6, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 2)) { set label "0" at first 6, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 1)) { set label "0" at first 6, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, -4.440892e-16)) { set label "100" at first 6, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(-0.5, -0.5, 6.5, 6.5)
    set margins at screen X(389), at screen X(655), at screen Y(370), at screen Y(110)
    if (shown(0, foot)) { set label "1" at first 0, screen Y(386) center tc lt 27 }
    if (shown(1, foot)) { set label "2" at first 1, screen Y(386) center tc lt 27 }
    if (shown(2, foot)) { set label "3" at first 2, screen Y(386) center tc lt 27 }
    if (shown(3, foot)) { set label "4" at first 3, screen Y(386) center tc lt 27 }
    if (shown(4, foot)) { set label "5" at first 4, screen Y(386) center tc lt 27 }
    if (shown(5, foot)) { set label "6" at first 5, screen Y(386) center tc lt 27 }
    if (shown(6, foot)) { set label "hub" at first 6, screen Y(386) center tc lt 27 }
    set xtics ('' 0, '' 1, '' 2, '' 3, '' 4, '' 5, '' 6)
    set ytics ("" 0, "" 1, "" 2, "" 3, "" 4, "" 5, "" 6)
    if (shown(0, 6)) { set label "100" at first 0, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 5)) { set label "20" at first 0, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 4)) { set label "20" at first 0, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 3)) { set label "20" at first 0, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 2)) { set label "20" at first 0, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 1)) { set label "20" at first 0, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, -4.440892e-16)) { set label "40" at first 0, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 6)) { set label "20" at first 1, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 5)) { set label "100" at first 1, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 4)) { set label "20" at first 1, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 3)) { set label "20" at first 1, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 2)) { set label "20" at first 1, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 1)) { set label "20" at first 1, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, -4.440892e-16)) { set label "40" at first 1, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 6)) { set label "20" at first 2, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 5)) { set label "20" at first 2, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 4)) { set label "100" at first 2, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 3)) { set label "20" at first 2, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 2)) { set label "20" at first 2, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 1)) { set label "20" at first 2, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, -4.440892e-16)) { set label "40" at first 2, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 6)) { set label "20" at first 3, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 5)) { set label "20" at first 3, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 4)) { set label "20" at first 3, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 3)) { set label "100" at first 3, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 2)) { set label "20" at first 3, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 1)) { set label "20" at first 3, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, -4.440892e-16)) { set label "40" at first 3, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 6)) { set label "20" at first 4, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 5)) { set label "20" at first 4, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 4)) { set label "20" at first 4, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 3)) { set label "20" at first 4, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 2)) { set label "100" at first 4, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 1)) { set label "20" at first 4, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, -4.440892e-16)) { set label "40" at first 4, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 6)) { set label "20" at first 5, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 5)) { set label "20" at first 5, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 4)) { set label "20" at first 5, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 3)) { set label "20" at first 5, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 2)) { set label "20" at first 5, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 1)) { set label "100" at first 5, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, -4.440892e-16)) { set label "40" at first 5, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 6)) { set label "40" at first 6, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 5)) { set label "40" at first 6, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 4)) { set label "40" at first 6, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 3)) { set label "40" at first 6, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 2)) { set label "40" at first 6, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 1)) { set label "40" at first 6, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, -4.440892e-16)) { set label "100" at first 6, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    eval plot_2; eval clear_panel

    eval axes_3
    eval measure(-0.5, -0.5, 6.5, 6.5)
    set margins at screen X(701), at screen X(967), at screen Y(370), at screen Y(110)
    if (shown(0, foot)) { set label "1" at first 0, screen Y(386) center tc lt 27 }
    if (shown(1, foot)) { set label "2" at first 1, screen Y(386) center tc lt 27 }
    if (shown(2, foot)) { set label "3" at first 2, screen Y(386) center tc lt 27 }
    if (shown(3, foot)) { set label "4" at first 3, screen Y(386) center tc lt 27 }
    if (shown(4, foot)) { set label "5" at first 4, screen Y(386) center tc lt 27 }
    if (shown(5, foot)) { set label "6" at first 5, screen Y(386) center tc lt 27 }
    if (shown(6, foot)) { set label "hub" at first 6, screen Y(386) center tc lt 27 }
    set xtics ('' 0, '' 1, '' 2, '' 3, '' 4, '' 5, '' 6)
    set ytics ("" 0, "" 1, "" 2, "" 3, "" 4, "" 5, "" 6)
    set cbtics ("0" 0, "50" 50, "100" 100)
    set colorbox horizontal user origin screen X(716.0), Y(438.0) size screen X(236), up(10) noborder
    if (shown(0, 6)) { set label "52" at first 0, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 5)) { set label "22" at first 0, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 4)) { set label "21" at first 0, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 3)) { set label "30" at first 0, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 2)) { set label "25" at first 0, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, 1)) { set label "40" at first 0, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0, -4.440892e-16)) { set label "25" at first 0, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 6)) { set label "22" at first 1, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 5)) { set label "57" at first 1, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 4)) { set label "30" at first 1, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 3)) { set label "41" at first 1, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 2)) { set label "38" at first 1, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, 1)) { set label "30" at first 1, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1, -4.440892e-16)) { set label "35" at first 1, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 6)) { set label "21" at first 2, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 5)) { set label "30" at first 2, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 4)) { set label "50" at first 2, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 3)) { set label "43" at first 2, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 2)) { set label "31" at first 2, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, 1)) { set label "29" at first 2, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(2, -4.440892e-16)) { set label "29" at first 2, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 6)) { set label "30" at first 3, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 5)) { set label "41" at first 3, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 4)) { set label "43" at first 3, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 3)) { set label "100" at first 3, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 2)) { set label "36" at first 3, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, 1)) { set label "34" at first 3, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(3, -4.440892e-16)) { set label "40" at first 3, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 6)) { set label "25" at first 4, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 5)) { set label "38" at first 4, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 4)) { set label "31" at first 4, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 3)) { set label "36" at first 4, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 2)) { set label "58" at first 4, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, 1)) { set label "37" at first 4, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(4, -4.440892e-16)) { set label "41" at first 4, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 6)) { set label "40" at first 5, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 5)) { set label "30" at first 5, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 4)) { set label "29" at first 5, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 3)) { set label "34" at first 5, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 2)) { set label "37" at first 5, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, 1)) { set label "81" at first 5, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(5, -4.440892e-16)) { set label "36" at first 5, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 6)) { set label "25" at first 6, 6 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 5)) { set label "35" at first 6, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 4)) { set label "29" at first 6, 4 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 3)) { set label "40" at first 6, 3 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 2)) { set label "41" at first 6, 2 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, 1)) { set label "36" at first 6, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(6, -4.440892e-16)) { set label "49" at first 6, -4.440892e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    set label "A table keeps each update to its own state; shared weights can spread it to others" at screen X(14.0), Y(20.5) left font bold(17) tc lt 26 front
    set label "Baird's star. Update all six outer states: if the hub rises further than they do, the TD target runs away." at screen X(14.0), Y(45.5) left font plain(15) tc lt 27 front
    set label "A table: stable" at screen X(210.0), Y(73.5) center font plain(15) tc lt 26 front
    set label "hub rises 0, outer states 100" at screen X(210.0), Y(92.5) center font plain(15) tc lt 26 front
    set label "Features: diverges" at screen X(522.0), Y(73.5) center font plain(15) tc lt 26 front
    set label "hub rises 240, outer states 200" at screen X(522.0), Y(92.5) center font plain(15) tc lt 26 front
    set label "This network: stable" at screen X(834.0), Y(73.5) center font plain(15) tc lt 26 front
    set label "hub rises 207, outer states 228" at screen X(834.0), Y(92.5) center font plain(15) tc lt 26 front
    set label "state that moves" at screen X(23.0), Y(240.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "state that is updated" at screen X(210.0), Y(407.5) center font plain(15) tc lt 26 front
    set label "state that is updated" at screen X(522.0), Y(407.5) center font plain(15) tc lt 26 front
    set label "state that is updated" at screen X(834.0), Y(407.5) center font plain(15) tc lt 26 front
    set label "move, as % of the largest" at screen X(834.0), Y(473.0) center font plain(14) tc lt 26 front
    set label "A state's rise is the sum of its row over columns 1 to 6, before rounding. For the outer states, it is the average of their six rows." at screen X(14.0), Y(498.0) left font plain(13) tc lt 27 front
    eval plot_3; eval clear_panel
    unset multiplot
    unset output
}

# The same for a phone.
width = 360.0
height = 1179.0
do for [format in phone_formats] {
    eval terminal(format, 12)
    set output name . '.phone.' . format
    set multiplot

    eval axes_1
    eval measure(-0.5, -0.5, 6.5, 6.5)
    set margins at screen X(47), at screen X(328), at screen Y(377), at screen Y(167)
    if (shown(0, foot)) { set label "1" at first 0, screen Y(393) center tc lt 27 }
    if (shown(1, foot)) { set label "2" at first 1, screen Y(393) center tc lt 27 }
    if (shown(2, foot)) { set label "3" at first 2, screen Y(393) center tc lt 27 }
    if (shown(3, foot)) { set label "4" at first 3, screen Y(393) center tc lt 27 }
    if (shown(4, foot)) { set label "5" at first 4, screen Y(393) center tc lt 27 }
    if (shown(5, foot)) { set label "6" at first 5, screen Y(393) center tc lt 27 }
    if (shown(6, foot)) { set label "hub" at first 6, screen Y(393) center tc lt 27 }
    set xtics ('' 0, '' 1, '' 2, '' 3, '' 4, '' 5, '' 6)
    set ytics ("hub" 0, "6" 1, "5" 2, "4" 3, "3" 4, "2" 5, "1" 6)
    if (shown(0, 6)) { set label "100" at first 0, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 5)) { set label "0" at first 0, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 4)) { set label "0" at first 0, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 3)) { set label "0" at first 0, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 2)) { set label "0" at first 0, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 1)) { set label "0" at first 0, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 0)) { set label "0" at first 0, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 6)) { set label "0" at first 1, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 5)) { set label "100" at first 1, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 4)) { set label "0" at first 1, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 3)) { set label "0" at first 1, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 2)) { set label "0" at first 1, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 1)) { set label "0" at first 1, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 0)) { set label "0" at first 1, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 6)) { set label "0" at first 2, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 5)) { set label "0" at first 2, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 4)) { set label "100" at first 2, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 3)) { set label "0" at first 2, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 2)) { set label "0" at first 2, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 1)) { set label "0" at first 2, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 0)) { set label "0" at first 2, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 6)) { set label "0" at first 3, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 5)) { set label "0" at first 3, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 4)) { set label "0" at first 3, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 3)) { set label "100" at first 3, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 2)) { set label "0" at first 3, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 1)) { set label "0" at first 3, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 0)) { set label "0" at first 3, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 6)) { set label "0" at first 4, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 5)) { set label "0" at first 4, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 4)) { set label "0" at first 4, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 3)) { set label "0" at first 4, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 2)) { set label "100" at first 4, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 1)) { set label "0" at first 4, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 0)) { set label "0" at first 4, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 6)) { set label "0" at first 5, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 5)) { set label "0" at first 5, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 4)) { set label "0" at first 5, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 3)) { set label "0" at first 5, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 2)) { set label "0" at first 5, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 1)) { set label "100" at first 5, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 0)) { set label "0" at first 5, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 6)) { set label "0" at first 6, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 5)) { set label "0" at first 6, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 4)) { set label "0" at first 6, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 3)) { set label "0" at first 6, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 2)) { set label "0" at first 6, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 1)) { set label "0" at first 6, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 0)) { set label "100" at first 6, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(-0.5, -0.5, 6.5, 6.5)
    set margins at screen X(47), at screen X(328), at screen Y(697), at screen Y(487)
    if (shown(0, foot)) { set label "1" at first 0, screen Y(713) center tc lt 27 }
    if (shown(1, foot)) { set label "2" at first 1, screen Y(713) center tc lt 27 }
    if (shown(2, foot)) { set label "3" at first 2, screen Y(713) center tc lt 27 }
    if (shown(3, foot)) { set label "4" at first 3, screen Y(713) center tc lt 27 }
    if (shown(4, foot)) { set label "5" at first 4, screen Y(713) center tc lt 27 }
    if (shown(5, foot)) { set label "6" at first 5, screen Y(713) center tc lt 27 }
    if (shown(6, foot)) { set label "hub" at first 6, screen Y(713) center tc lt 27 }
    set xtics ('' 0, '' 1, '' 2, '' 3, '' 4, '' 5, '' 6)
    set ytics ("hub" 0, "6" 1, "5" 2, "4" 3, "3" 4, "2" 5, "1" 6)
    if (shown(0, 6)) { set label "100" at first 0, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 5)) { set label "20" at first 0, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 4)) { set label "20" at first 0, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 3)) { set label "20" at first 0, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 2)) { set label "20" at first 0, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 1)) { set label "20" at first 0, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 0)) { set label "40" at first 0, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 6)) { set label "20" at first 1, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 5)) { set label "100" at first 1, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 4)) { set label "20" at first 1, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 3)) { set label "20" at first 1, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 2)) { set label "20" at first 1, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 1)) { set label "20" at first 1, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 0)) { set label "40" at first 1, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 6)) { set label "20" at first 2, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 5)) { set label "20" at first 2, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 4)) { set label "100" at first 2, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 3)) { set label "20" at first 2, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 2)) { set label "20" at first 2, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 1)) { set label "20" at first 2, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 0)) { set label "40" at first 2, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 6)) { set label "20" at first 3, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 5)) { set label "20" at first 3, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 4)) { set label "20" at first 3, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 3)) { set label "100" at first 3, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 2)) { set label "20" at first 3, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 1)) { set label "20" at first 3, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 0)) { set label "40" at first 3, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 6)) { set label "20" at first 4, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 5)) { set label "20" at first 4, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 4)) { set label "20" at first 4, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 3)) { set label "20" at first 4, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 2)) { set label "100" at first 4, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 1)) { set label "20" at first 4, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 0)) { set label "40" at first 4, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 6)) { set label "20" at first 5, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 5)) { set label "20" at first 5, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 4)) { set label "20" at first 5, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 3)) { set label "20" at first 5, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 2)) { set label "20" at first 5, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 1)) { set label "100" at first 5, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 0)) { set label "40" at first 5, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 6)) { set label "40" at first 6, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 5)) { set label "40" at first 6, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 4)) { set label "40" at first 6, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 3)) { set label "40" at first 6, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 2)) { set label "40" at first 6, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 1)) { set label "40" at first 6, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 0)) { set label "100" at first 6, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    eval plot_2; eval clear_panel

    eval axes_3
    eval measure(-0.5, -0.5, 6.5, 6.5)
    set margins at screen X(47), at screen X(328), at screen Y(1017), at screen Y(807)
    if (shown(0, foot)) { set label "1" at first 0, screen Y(1033) center tc lt 27 }
    if (shown(1, foot)) { set label "2" at first 1, screen Y(1033) center tc lt 27 }
    if (shown(2, foot)) { set label "3" at first 2, screen Y(1033) center tc lt 27 }
    if (shown(3, foot)) { set label "4" at first 3, screen Y(1033) center tc lt 27 }
    if (shown(4, foot)) { set label "5" at first 4, screen Y(1033) center tc lt 27 }
    if (shown(5, foot)) { set label "6" at first 5, screen Y(1033) center tc lt 27 }
    if (shown(6, foot)) { set label "hub" at first 6, screen Y(1033) center tc lt 27 }
    set xtics ('' 0, '' 1, '' 2, '' 3, '' 4, '' 5, '' 6)
    set ytics ("hub" 0, "6" 1, "5" 2, "4" 3, "3" 4, "2" 5, "1" 6)
    set cbtics ("0" 0, "20" 20, "40" 40, "60" 60, "80" 80, "100" 100)
    set colorbox horizontal user origin screen X(62.0), Y(1079.0) size screen X(251), up(10) noborder
    if (shown(0, 6)) { set label "52" at first 0, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 5)) { set label "22" at first 0, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 4)) { set label "21" at first 0, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 3)) { set label "30" at first 0, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 2)) { set label "25" at first 0, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 1)) { set label "40" at first 0, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0, 0)) { set label "25" at first 0, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 6)) { set label "22" at first 1, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 5)) { set label "57" at first 1, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 4)) { set label "30" at first 1, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 3)) { set label "41" at first 1, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 2)) { set label "38" at first 1, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 1)) { set label "30" at first 1, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(1, 0)) { set label "35" at first 1, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 6)) { set label "21" at first 2, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 5)) { set label "30" at first 2, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 4)) { set label "50" at first 2, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 3)) { set label "43" at first 2, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 2)) { set label "31" at first 2, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 1)) { set label "29" at first 2, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(2, 0)) { set label "29" at first 2, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 6)) { set label "30" at first 3, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 5)) { set label "41" at first 3, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 4)) { set label "43" at first 3, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 3)) { set label "100" at first 3, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 2)) { set label "36" at first 3, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 1)) { set label "34" at first 3, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(3, 0)) { set label "40" at first 3, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 6)) { set label "25" at first 4, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 5)) { set label "38" at first 4, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 4)) { set label "31" at first 4, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 3)) { set label "36" at first 4, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 2)) { set label "58" at first 4, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 1)) { set label "37" at first 4, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(4, 0)) { set label "41" at first 4, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 6)) { set label "40" at first 5, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 5)) { set label "30" at first 5, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 4)) { set label "29" at first 5, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 3)) { set label "34" at first 5, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 2)) { set label "37" at first 5, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 1)) { set label "81" at first 5, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(5, 0)) { set label "36" at first 5, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 6)) { set label "25" at first 6, 6 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 5)) { set label "35" at first 6, 5 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 4)) { set label "29" at first 6, 4 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 3)) { set label "40" at first 6, 3 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 2)) { set label "41" at first 6, 2 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 1)) { set label "36" at first 6, 1 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(6, 0)) { set label "49" at first 6, 0 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    set label "A table keeps each update to" at screen X(6.0), Y(19.0) left font bold(14) tc lt 26 front
    set label "its own state; shared weights" at screen X(6.0), Y(37.0) left font bold(14) tc lt 26 front
    set label "can spread it to others" at screen X(6.0), Y(55.0) left font bold(14) tc lt 26 front
    set label "Baird's star. Update all six outer states: if the hub" at screen X(6.0), Y(77.0) left font plain(13) tc lt 27 front
    set label "rises further than they do, the TD target runs away." at screen X(6.0), Y(93.0) left font plain(13) tc lt 27 front
    set label "A table: stable" at screen X(6.0), Y(114.0) left font bold(13) tc lt 26 front
    set label "hub rises 0, outer states 100" at screen X(6.0), Y(130.0) left font bold(13) tc lt 26 front
    set label "state that moves" at screen X(6.0), Y(150.5) left font plain(12) tc lt 27 front
    set label "state that is updated" at screen X(187.5), Y(410.0) center font plain(13) tc lt 26 front
    set label "Features: diverges" at screen X(6.0), Y(434.0) left font bold(13) tc lt 26 front
    set label "hub rises 240, outer states 200" at screen X(6.0), Y(450.0) left font bold(13) tc lt 26 front
    set label "state that moves" at screen X(6.0), Y(470.5) left font plain(12) tc lt 27 front
    set label "state that is updated" at screen X(187.5), Y(730.0) center font plain(13) tc lt 26 front
    set label "This network: stable" at screen X(6.0), Y(754.0) left font bold(13) tc lt 26 front
    set label "hub rises 207, outer states 228" at screen X(6.0), Y(770.0) left font bold(13) tc lt 26 front
    set label "state that moves" at screen X(6.0), Y(790.5) left font plain(12) tc lt 27 front
    set label "state that is updated" at screen X(187.5), Y(1050.0) center font plain(13) tc lt 26 front
    set label "move, as % of the largest" at screen X(187.5), Y(1109.5) center font plain(12) tc lt 26 front
    set label "A state's rise is the sum of its row over" at screen X(6.0), Y(1132.5) left font plain(12) tc lt 27 front
    set label "columns 1 to 6, before rounding. For the outer" at screen X(6.0), Y(1147.5) left font plain(12) tc lt 27 front
    set label "states, it is the average of their six rows." at screen X(6.0), Y(1162.5) left font plain(12) tc lt 27 front
    eval plot_3; eval clear_panel
    unset multiplot
    unset output
}

# Renews the copies that the page saves.
if (formats eq 'svg png pdf') { system 'for kind in svg png pdf; do echo "document.currentScript.$kind = \"$(base64 <kernels.$kind | tr -d "\n")\";"; done >kernels.js' }
