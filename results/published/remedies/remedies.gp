# Redraw with: gnuplot remedies.gp

name = 'remedies'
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
place_2(cell) = \
    same(cell, "emphatic TD") ? 5 : \
    same(cell, "clipped ratios (V-trace)") ? 6 : \
    same(cell, "no remedy (TD)") ? 7 : NaN
set table $curve_1 separator comma
plot data using (get("value_error")):(place_2(get("name"))) with table \
    if (is("panel", "Baird's star") && is("series", "blows up"))
unset table
place_2(cell) = \
    same(cell, "least squares (LSTD)") ? 0 : \
    same(cell, "residual gradient") ? 1 : \
    same(cell, "gradient TD (GTD2)") ? 2 : \
    same(cell, "gradient TD (TDC)") ? 3 : \
    same(cell, "regularised TDC (TDRC)") ? 4 : NaN
set table $curve_2 separator comma
plot data using (get("value_error")):(place_2(get("name"))) with table \
    if (is("panel", "Baird's star") && is("series", "stays bounded"))
unset table
place_2(cell) = \
    same(cell, "regularised TDC (TDRC)") ? 4 : \
    same(cell, "clipped ratios (V-trace)") ? 6 : \
    same(cell, "no remedy (TD)") ? 7 : NaN
set table $curve_3 separator comma
plot data using (get("value_error")):(place_2(get("name"))) with table \
    if (is("panel", "theta -> 2theta") && is("series", "blows up"))
unset table
place_2(cell) = \
    same(cell, "least squares (LSTD)") ? 0 : \
    same(cell, "residual gradient") ? 1 : \
    same(cell, "gradient TD (GTD2)") ? 2 : \
    same(cell, "gradient TD (TDC)") ? 3 : \
    same(cell, "emphatic TD") ? 5 : NaN
set table $curve_4 separator comma
plot data using (get("value_error")):(place_2(get("name"))) with table \
    if (is("panel", "theta -> 2theta") && is("series", "stays bounded"))
unset table
$curve_5 << END
5.318431563,8
END
$curve_6 << END
1.58113883,8
END
set datafile nocolumnheaders

# Each panel's ranges and curves. Change a range here: the ticks, the grid and the labels follow.
# A label whose place leaves the range is hidden. To move it, change both pairs of numbers in its line.
axes_1 = '\
    set xrange [1e-12:1e+24]; set logscale x; \
    set yrange [-0.5:8.5]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_1 = '\
    eval mark(5.318431563, "lt 27 lw 1.2 dt (1, 3)"); \
    plot $curve_1 using (positive($1)):(near($2)) with points lt 21 lw 1.3 pt 7 ps 0.85, \
        $curve_2 using (positive($1)):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_5 using (positive($1)):(near($2)) with points lt 24 lw 1.3 pt 7 ps 0.85'

axes_2 = '\
    set xrange [1e-12:1e+24]; set logscale x; \
    set yrange [-0.5:8.5]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_2 = '\
    eval mark(1.58113883, "lt 27 lw 1.2 dt (1, 3)"); \
    plot $curve_3 using (positive($1)):(near($2)) with points lt 21 lw 1.3 pt 7 ps 0.85, \
        $curve_4 using (positive($1)):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_6 using (positive($1)):(near($2)) with points lt 24 lw 1.3 pt 7 ps 0.85'

# To draw less: gnuplot -e "formats = 'svg'; phone_formats = ''" remedies.gp
if (!exists('formats')) { formats = 'svg png pdf' }
if (!exists('phone_formats')) { phone_formats = 'svg' }
width = 900.0
height = 491.0
do for [format in formats] {
    eval terminal(format, 14)
    set output name . '.' . format
    set multiplot

    eval axes_1
    eval measure(1e-12, -0.5, 1e+24, 8.5)
    set margins at screen X(199), at screen X(510), at screen Y(411), at screen Y(91)
    if (same_x) { set xtics ("10⁻¹⁰" 1e-10, "1" 1, "10¹⁰" 1e+10, "10²⁰" 1e+20) }
    set ytics ("least squares (LSTD)" 0, "residual gradient" 1, "gradient TD (GTD2)" 2, "gradient TD (TDC)" 3, "regularised TDC (TDRC)" 4, "emphatic TD" 5, "clipped ratios (V-trace)" 6, "no remedy (TD)" 7, \
        "before any learning" 8)
    if (shown(1e-06, -1.665335e-16)) { set label "← about 0" at first 1e-06, -1.665335e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(1e-12, -0.5, 1e+24, 8.5)
    set margins at screen X(556), at screen X(867), at screen Y(411), at screen Y(91)
    if (same_x) { set xtics ("10⁻¹⁰" 1e-10, "1" 1, "10¹⁰" 1e+10, "10²⁰" 1e+20) }
    set ytics ("" 0, "" 1, "" 2, "" 3, "" 4, "" 5, "" 6, "" 7, \
        "" 8)
    if (shown(1e-06, -1.665335e-16)) { set label "← about 0" at first 1e-06, -1.665335e-16 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1e-06, 1)) { set label "← about 0" at first 1e-06, 1 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(1e-06, 5)) { set label "← about 0" at first 1e-06, 5 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    set label "A rule that stays bounded on one counterexample can blow up on another" at screen X(14.0), Y(20.5) left font bold(17) tc lt 26 front
    set label "Sampled runs, not expected updates: the median of 48 after 20,000 updates, with no rule tuned" at screen X(14.0), Y(45.5) left font plain(15) tc lt 27 front
    set label "Baird's star" at screen X(354.5), Y(73.5) center font plain(15) tc lt 26 front
    set label "θ → 2θ" at screen X(711.5), Y(73.5) center font plain(15) tc lt 26 front
    set label "value error (log scale)" at screen X(354.5), Y(448.5) center font plain(15) tc lt 26 front
    set label "value error (log scale)" at screen X(711.5), Y(448.5) center font plain(15) tc lt 26 front
    set label "Value error: distance from the true values. Orange: blows up. Blue: stays bounded, even if it hardly learns." at screen X(14.0), Y(474.0) left font plain(13) tc lt 27 front
    eval plot_2; eval clear_panel
    unset multiplot
    unset output
}

# The same for a phone.
width = 360.0
height = 905.0
do for [format in phone_formats] {
    eval terminal(format, 12)
    set output name . '.phone.' . format
    set multiplot

    eval axes_1
    eval measure(1e-12, -0.5, 1e+24, 8.5)
    set margins at screen X(148), at screen X(327), at screen Y(428), at screen Y(113)
    if (same_x) { set xtics ("1" 1, "10²⁰" 1e+20) }
    set ytics ("least squares (LSTD)" 0, "residual gradient" 1, "gradient TD (GTD2)" 2, "gradient TD (TDC)" 3, "regularised\nTDC (TDRC)" 4, "emphatic TD" 5, "clipped ratios\n(V-trace)" 6, "no remedy (TD)" 7, \
        "before any learning" 8)
    if (shown(1e-06, 0)) { set label "←" at first 1e-06, 0 offset screen X(0.0), up(8.0) center font plain(13) tc lt 26 front }
    if (shown(1e-06, 0)) { set label "about 0" at first 1e-06, 0 offset screen X(0.0), up(-8.0) center font plain(13) tc lt 26 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(1e-12, -0.5, 1e+24, 8.5)
    set margins at screen X(148), at screen X(327), at screen Y(817), at screen Y(502)
    if (same_x) { set xtics ("1" 1, "10²⁰" 1e+20) }
    set ytics ("least squares (LSTD)" 0, "residual gradient" 1, "gradient TD (GTD2)" 2, "gradient TD (TDC)" 3, "regularised\nTDC (TDRC)" 4, "emphatic TD" 5, "clipped ratios\n(V-trace)" 6, "no remedy (TD)" 7, \
        "before any learning" 8)
    if (shown(1e-06, 0)) { set label "←" at first 1e-06, 0 offset screen X(0.0), up(8.0) center font plain(13) tc lt 26 front }
    if (shown(1e-06, 0)) { set label "about 0" at first 1e-06, 0 offset screen X(0.0), up(-8.0) center font plain(13) tc lt 26 front }
    if (shown(1e-06, 1)) { set label "←" at first 1e-06, 1 offset screen X(0.0), up(8.0) center font plain(13) tc lt 26 front }
    if (shown(1e-06, 1)) { set label "about 0" at first 1e-06, 1 offset screen X(0.0), up(-8.0) center font plain(13) tc lt 26 front }
    if (shown(1e-06, 5)) { set label "←" at first 1e-06, 5 offset screen X(0.0), up(8.0) center font plain(13) tc lt 26 front }
    if (shown(1e-06, 5)) { set label "about 0" at first 1e-06, 5 offset screen X(0.0), up(-8.0) center font plain(13) tc lt 26 front }
    set label "A rule that stays bounded on one" at screen X(6.0), Y(19.0) left font bold(14) tc lt 26 front
    set label "counterexample can blow up on another" at screen X(6.0), Y(37.0) left font bold(14) tc lt 26 front
    set label "Sampled runs, not expected updates: the median" at screen X(6.0), Y(59.0) left font plain(13) tc lt 27 front
    set label "of 48 after 20,000 updates, with no rule tuned" at screen X(6.0), Y(75.0) left font plain(13) tc lt 27 front
    set label "Baird's star" at screen X(6.0), Y(96.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(237.5), Y(461.0) center font plain(13) tc lt 26 front
    set label "θ → 2θ" at screen X(6.0), Y(485.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(237.5), Y(850.0) center font plain(13) tc lt 26 front
    set label "Value error: distance from the true values. Orange:" at screen X(6.0), Y(873.5) left font plain(12) tc lt 27 front
    set label "blows up. Blue: stays bounded, even if it hardly learns." at screen X(6.0), Y(888.5) left font plain(12) tc lt 27 front
    eval plot_2; eval clear_panel
    unset multiplot
    unset output
}

# Renews the copies that the page saves.
if (formats eq 'svg png pdf') { system 'for kind in svg png pdf; do echo "document.currentScript.$kind = \"$(base64 <remedies.$kind | tr -d "\n")\";"; done >remedies.js' }
