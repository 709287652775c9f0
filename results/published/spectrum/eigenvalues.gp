# Redraw with: gnuplot eigenvalues.gp

name = 'eigenvalues'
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
set table $curve_1 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.85") && is("series", "eigenvalue") && is("part", "1"))
unset table
set table $curve_2 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.85") && is("series", "eigenvalue") && is("part", "2"))
unset table
set table $curve_3 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.85") && is("series", "eigenvalue") && is("part", "3"))
unset table
set table $curve_4 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.85") && is("series", "eigenvalue") && is("part", "4"))
unset table
set table $curve_5 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.85") && is("series", "eigenvalue") && is("part", "5"))
unset table
set table $curve_6 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.85") && is("series", "eigenvalue") && is("part", "6"))
unset table
set table $curve_7 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.85") && is("series", "eigenvalue") && is("part", "7"))
unset table
set table $curve_8 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.9") && is("series", "eigenvalue") && is("part", "8"))
unset table
set table $curve_9 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.9") && is("series", "eigenvalue") && is("part", "9"))
unset table
set table $curve_10 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.9") && is("series", "eigenvalue") && is("part", "10"))
unset table
set table $curve_11 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.9") && is("series", "eigenvalue") && is("part", "11"))
unset table
set table $curve_12 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.9") && is("series", "eigenvalue") && is("part", "12"))
unset table
set table $curve_13 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.9") && is("series", "eigenvalue") && is("part", "13"))
unset table
set table $curve_14 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.9") && is("series", "eigenvalue") && is("part", "14"))
unset table
set table $curve_15 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.99") && is("series", "eigenvalue") && is("part", "15"))
unset table
set table $curve_16 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.99") && is("series", "eigenvalue") && is("part", "16"))
unset table
set table $curve_17 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.99") && is("series", "eigenvalue") && is("part", "17"))
unset table
set table $curve_18 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.99") && is("series", "eigenvalue") && is("part", "18"))
unset table
set table $curve_19 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.99") && is("series", "eigenvalue") && is("part", "19"))
unset table
set table $curve_20 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.99") && is("series", "eigenvalue") && is("part", "20"))
unset table
set table $curve_21 separator comma
plot data using (get("real_part")):(get("imaginary_part")) with table \
    if (is("panel", "Eigenvalues at gamma=0.99") && is("series", "eigenvalue") && is("part", "21"))
unset table
set table $curve_22 separator comma
plot data using (get("value_of_each_outer_state")):(get("value_of_the_hub")) with table \
    if (is("panel", "Spirals in") && is("series", "path of the values"))
unset table
set table $curve_23 separator comma
plot data using (get("value_of_each_outer_state")):(get("value_of_the_hub")) with table \
    if (is("panel", "Spirals out") && is("series", "path of the values"))
unset table
set table $curve_24 separator comma
plot data using (get("value_of_each_outer_state")):(get("value_of_the_hub")) with table \
    if (is("panel", "Runs away") && is("series", "path of the values"))
unset table
$curve_25 << END
3,12
END
$curve_26 << END
0,0
END
$curve_27 << END
3,12
END
$curve_28 << END
0,0
END
$curve_29 << END
3,12
END
$curve_30 << END
0,0
END
set datafile nocolumnheaders

# Each panel's ranges and curves. Change a range here: the ticks, the grid and the labels follow.
# A label whose place leaves the range is hidden. To move it, change both pairs of numbers in its line.
axes_1 = '\
    set xrange [-0.4:0.75]; \
    set yrange [-0.4:0.5]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_1 = '\
    eval mark(0, "lt 27 lw 1.2 dt (1, 3)"); \
    plot $curve_1 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_2 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_3 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_4 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_5 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_6 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_7 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85'

axes_2 = '\
    set xrange [-0.4:0.75]; \
    set yrange [-0.4:0.5]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_2 = '\
    eval mark(0, "lt 27 lw 1.2 dt (1, 3)"); \
    plot $curve_8 using ($1):(near($2)) with points lt 21 lw 1.3 pt 7 ps 0.85, \
        $curve_9 using ($1):(near($2)) with points lt 21 lw 1.3 pt 7 ps 0.85, \
        $curve_10 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_11 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_12 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_13 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_14 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85'

axes_3 = '\
    set xrange [-0.4:0.75]; \
    set yrange [-0.4:0.5]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_3 = '\
    eval mark(0, "lt 27 lw 1.2 dt (1, 3)"); \
    plot $curve_15 using ($1):(near($2)) with points lt 21 lw 1.3 pt 7 ps 0.85, \
        $curve_16 using ($1):(near($2)) with points lt 21 lw 1.3 pt 7 ps 0.85, \
        $curve_17 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_18 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_19 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_20 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_21 using ($1):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85'

axes_4 = '\
    set xrange [-40:40]; \
    set yrange [-40:40]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_4 = '\
    plot $curve_22 using ($1):(near($2)) with lines lt 22, \
        $curve_25 using ($1):(near($2)) with points lt 24 lw 1.3 pt 7 ps 0.85, \
        $curve_26 using ($1):(near($2)) with points lt 23 lw 1.3 pt 7 ps 0.85'

axes_5 = '\
    set xrange [-260:260]; \
    set yrange [-260:260]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_5 = '\
    plot $curve_23 using ($1):(near($2)) with lines lt 21, \
        $curve_27 using ($1):(near($2)) with points lt 24 lw 1.3 pt 7 ps 0.85, \
        $curve_28 using ($1):(near($2)) with points lt 23 lw 1.3 pt 7 ps 0.85'

axes_6 = '\
    set xrange [-800:800]; \
    set yrange [-800:800]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_6 = '\
    plot $curve_24 using ($1):(near($2)) with lines lt 21, \
        $curve_29 using ($1):(near($2)) with points lt 24 lw 1.3 pt 7 ps 0.85, \
        $curve_30 using ($1):(near($2)) with points lt 23 lw 1.3 pt 7 ps 0.85'

# To draw less: gnuplot -e "formats = 'svg'; phone_formats = ''" eigenvalues.gp
if (!exists('formats')) { formats = 'svg png pdf' }
if (!exists('phone_formats')) { phone_formats = 'svg' }
width = 1000.0
height = 727.0
do for [format in formats] {
    eval terminal(format, 14)
    set output name . '.' . format
    set multiplot

    eval axes_1
    eval measure(-0.4, -0.4, 0.75, 0.5)
    set margins at screen X(87), at screen X(311), at screen Y(321), at screen Y(91)
    if (same_x) { set xtics ("0" 0, "0.5" 0.5) }
    if (same_y) { set ytics ("−0.4" -0.4, "−0.2" -0.2, "0" 0, "0.2" 0.2, "0.4" 0.4) }
    if (shown(-0.2, 0.42)) { set label "grows" at first -0.2, 0.42 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0.3, 0.42)) { set label "shrinks" at first 0.3, 0.42 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0.5714286, -0.09)) { set label "five here" at first 0.5714286, -0.09 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(-0.4, -0.4, 0.75, 0.5)
    set margins at screen X(415), at screen X(639), at screen Y(321), at screen Y(91)
    if (same_x) { set xtics ("0" 0, "0.5" 0.5) }
    if (same_y) { set ytics ("" -0.4, "" -0.2, "" 0, "" 0.2, "" 0.4) }
    if (shown(-0.2, 0.42)) { set label "grows" at first -0.2, 0.42 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0.3, 0.42)) { set label "shrinks" at first 0.3, 0.42 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0.5714286, -0.09)) { set label "five here" at first 0.5714286, -0.09 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    eval plot_2; eval clear_panel

    eval axes_3
    eval measure(-0.4, -0.4, 0.75, 0.5)
    set margins at screen X(743), at screen X(967), at screen Y(321), at screen Y(91)
    if (same_x) { set xtics ("0" 0, "0.5" 0.5) }
    if (same_y) { set ytics ("" -0.4, "" -0.2, "" 0, "" 0.2, "" 0.4) }
    if (shown(-0.2, 0.42)) { set label "grows" at first -0.2, 0.42 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0.3, 0.42)) { set label "shrinks" at first 0.3, 0.42 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    if (shown(0.5714286, -0.09)) { set label "five here" at first 0.5714286, -0.09 offset screen X(0.0), up(0.0) center font plain(15) tc lt 26 front }
    eval plot_3; eval clear_panel

    eval axes_4
    eval measure(-40, -40, 40, 40)
    set margins at screen X(87), at screen X(311), at screen Y(631), at screen Y(407)
    if (same_x) { set xtics ("−40" -40, "−20" -20, "0" 0, "20" 20, "40" 40) }
    if (same_y) { set ytics ("−40" -40, "−20" -20, "0" 0, "20" 20, "40" 40) }
    eval plot_4; eval clear_panel

    eval axes_5
    eval measure(-260, -260, 260, 260)
    set margins at screen X(415), at screen X(639), at screen Y(631), at screen Y(407)
    if (same_x) { set xtics ("−200" -200, "0" 0, "200" 200) }
    if (same_y) { set ytics ("−200" -200, "−100" -100, "0" 0, "100" 100, "200" 200) }
    eval plot_5; eval clear_panel

    eval axes_6
    eval measure(-800, -800, 800, 800)
    set margins at screen X(743), at screen X(967), at screen Y(631), at screen Y(407)
    if (same_x) { set xtics ("−500" -500, "0" 0, "500" 500) }
    if (same_y) { set ytics ("−500" -500, "0" 0, "500" 500) }
    if (shown(0, -240)) { set label "starts beside" at first 0, -240 offset screen X(0.0), up(9.5) center font plain(15) tc lt 26 front }
    if (shown(0, -240)) { set label "the truth" at first 0, -240 offset screen X(0.0), up(-9.5) center font plain(15) tc lt 26 front }
    set label "Baird's star diverges once two eigenvalues of A cross to the left of zero" at screen X(14.0), Y(20.5) left font bold(17) tc lt 26 front
    set label "Each expected update subtracts αAw from the weights w. Below: the path of the values." at screen X(14.0), Y(45.5) left font plain(15) tc lt 27 front
    set label "Eigenvalues at γ = 0.85" at screen X(199.0), Y(73.5) center font plain(15) tc lt 26 front
    set label "Eigenvalues at γ = 0.9" at screen X(527.0), Y(73.5) center font plain(15) tc lt 26 front
    set label "Eigenvalues at γ = 0.99" at screen X(855.0), Y(73.5) center font plain(15) tc lt 26 front
    set label "imaginary part" at screen X(23.1), Y(206.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "real part" at screen X(199.0), Y(358.5) center font plain(15) tc lt 26 front
    set label "real part" at screen X(527.0), Y(358.5) center font plain(15) tc lt 26 front
    set label "real part" at screen X(855.0), Y(358.5) center font plain(15) tc lt 26 front
    set label "Spirals in" at screen X(199.0), Y(389.5) center font plain(15) tc lt 26 front
    set label "Spirals out" at screen X(527.0), Y(389.5) center font plain(15) tc lt 26 front
    set label "Runs away" at screen X(855.0), Y(389.5) center font plain(15) tc lt 26 front
    set label "value of the hub" at screen X(27.6), Y(519.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "value of each outer state" at screen X(199.0), Y(668.5) center font plain(15) tc lt 26 front
    set label "value of the hub" at screen X(346.6), Y(519.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "value of each outer state" at screen X(527.0), Y(668.5) center font plain(15) tc lt 26 front
    set label "value of the hub" at screen X(674.6), Y(519.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "value of each outer state" at screen X(855.0), Y(668.5) center font plain(15) tc lt 26 front
    set label "Expected update: each step replaced by its average. Paths start at the grey dot. The" at screen X(14.0), Y(694.0) left font plain(13) tc lt 27 front
    set label "truth is black. An eighth eigenvalue, always 0, changes no value and is not drawn." at screen X(14.0), Y(710.0) left font plain(13) tc lt 27 front
    eval plot_6; eval clear_panel
    unset multiplot
    unset output
}

# The same for a phone.
width = 360.0
height = 1930.0
do for [format in phone_formats] {
    eval terminal(format, 12)
    set output name . '.phone.' . format
    set multiplot

    eval axes_1
    eval measure(-0.4, -0.4, 0.75, 0.5)
    set margins at screen X(59), at screen X(327), at screen Y(273), at screen Y(133)
    if (same_x) { set xtics ("0" 0, "0.5" 0.5) }
    if (same_y) { set ytics ("0" 0, "0.5" 0.5) }
    if (shown(-0.2, 0.42)) { set label "grows" at first -0.2, 0.42 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0.3, 0.42)) { set label "shrinks" at first 0.3, 0.42 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0.5714286, -0.09)) { set label "five here" at first 0.5714286, -0.09 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(-0.4, -0.4, 0.75, 0.5)
    set margins at screen X(59), at screen X(327), at screen Y(507), at screen Y(367)
    if (same_x) { set xtics ("0" 0, "0.5" 0.5) }
    if (same_y) { set ytics ("0" 0, "0.5" 0.5) }
    if (shown(-0.2, 0.42)) { set label "grows" at first -0.2, 0.42 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0.3, 0.42)) { set label "shrinks" at first 0.3, 0.42 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0.5714286, -0.09)) { set label "five here" at first 0.5714286, -0.09 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    eval plot_2; eval clear_panel

    eval axes_3
    eval measure(-0.4, -0.4, 0.75, 0.5)
    set margins at screen X(59), at screen X(327), at screen Y(741), at screen Y(601)
    if (same_x) { set xtics ("0" 0, "0.5" 0.5) }
    if (same_y) { set ytics ("0" 0, "0.5" 0.5) }
    if (shown(-0.2, 0.42)) { set label "grows" at first -0.2, 0.42 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0.3, 0.42)) { set label "shrinks" at first 0.3, 0.42 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    if (shown(0.5714286, -0.09)) { set label "five here" at first 0.5714286, -0.09 offset screen X(0.0), up(0.0) center font plain(13) tc lt 26 front }
    eval plot_3; eval clear_panel

    eval axes_4
    eval measure(-40, -40, 40, 40)
    set margins at screen X(59), at screen X(327), at screen Y(1103), at screen Y(835)
    if (same_x) { set xtics ("−40" -40, "−20" -20, "0" 0, "20" 20, "40" 40) }
    if (same_y) { set ytics ("−40" -40, "−20" -20, "0" 0, "20" 20, "40" 40) }
    eval plot_4; eval clear_panel

    eval axes_5
    eval measure(-260, -260, 260, 260)
    set margins at screen X(59), at screen X(327), at screen Y(1465), at screen Y(1197)
    if (same_x) { set xtics ("−200" -200, "0" 0, "200" 200) }
    if (same_y) { set ytics ("−200" -200, "0" 0, "200" 200) }
    eval plot_5; eval clear_panel

    eval axes_6
    eval measure(-800, -800, 800, 800)
    set margins at screen X(59), at screen X(327), at screen Y(1827), at screen Y(1559)
    if (same_x) { set xtics ("−500" -500, "0" 0, "500" 500) }
    if (same_y) { set ytics ("−500" -500, "0" 0, "500" 500) }
    if (shown(0, -240)) { set label "starts beside" at first 0, -240 offset screen X(0.0), up(8.0) center font plain(13) tc lt 26 front }
    if (shown(0, -240)) { set label "the truth" at first 0, -240 offset screen X(0.0), up(-8.0) center font plain(13) tc lt 26 front }
    set label "Baird's star diverges once two" at screen X(6.0), Y(19.0) left font bold(14) tc lt 26 front
    set label "eigenvalues of A cross to the left of zero" at screen X(6.0), Y(37.0) left font bold(14) tc lt 26 front
    set label "Each expected update subtracts αAw from" at screen X(6.0), Y(59.0) left font plain(13) tc lt 27 front
    set label "the weights w. Below: the path of the values." at screen X(6.0), Y(75.0) left font plain(13) tc lt 27 front
    set label "Eigenvalues at γ = 0.85" at screen X(6.0), Y(96.0) left font bold(13) tc lt 26 front
    set label "imaginary part" at screen X(6.0), Y(116.5) left font plain(12) tc lt 27 front
    set label "real part" at screen X(193.0), Y(306.0) center font plain(13) tc lt 26 front
    set label "Eigenvalues at γ = 0.9" at screen X(6.0), Y(330.0) left font bold(13) tc lt 26 front
    set label "imaginary part" at screen X(6.0), Y(350.5) left font plain(12) tc lt 27 front
    set label "real part" at screen X(193.0), Y(540.0) center font plain(13) tc lt 26 front
    set label "Eigenvalues at γ = 0.99" at screen X(6.0), Y(564.0) left font bold(13) tc lt 26 front
    set label "imaginary part" at screen X(6.0), Y(584.5) left font plain(12) tc lt 27 front
    set label "real part" at screen X(193.0), Y(774.0) center font plain(13) tc lt 26 front
    set label "Spirals in" at screen X(6.0), Y(798.0) left font bold(13) tc lt 26 front
    set label "value of the hub" at screen X(6.0), Y(818.5) left font plain(12) tc lt 27 front
    set label "value of each outer state" at screen X(193.0), Y(1136.0) center font plain(13) tc lt 26 front
    set label "Spirals out" at screen X(6.0), Y(1160.0) left font bold(13) tc lt 26 front
    set label "value of the hub" at screen X(6.0), Y(1180.5) left font plain(12) tc lt 27 front
    set label "value of each outer state" at screen X(193.0), Y(1498.0) center font plain(13) tc lt 26 front
    set label "Runs away" at screen X(6.0), Y(1522.0) left font bold(13) tc lt 26 front
    set label "value of the hub" at screen X(6.0), Y(1542.5) left font plain(12) tc lt 27 front
    set label "value of each outer state" at screen X(193.0), Y(1860.0) center font plain(13) tc lt 26 front
    set label "Expected update: each step replaced by its average." at screen X(6.0), Y(1883.5) left font plain(12) tc lt 27 front
    set label "Paths start at the grey dot. The truth is black. An eighth" at screen X(6.0), Y(1898.5) left font plain(12) tc lt 27 front
    set label "eigenvalue, always 0, changes no value and is not drawn." at screen X(6.0), Y(1913.5) left font plain(12) tc lt 27 front
    eval plot_6; eval clear_panel
    unset multiplot
    unset output
}

# Renews the copies that the page saves.
if (formats eq 'svg png pdf') { system 'for kind in svg png pdf; do echo "document.currentScript.$kind = \"$(base64 <eigenvalues.$kind | tr -d "\n")\";"; done >eigenvalues.js' }
