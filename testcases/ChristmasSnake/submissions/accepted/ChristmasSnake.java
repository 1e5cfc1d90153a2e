import java.util.ArrayDeque;
import java.util.Queue;

/** Goes out to the ring, laps it, comes back, and traces the first body. A cell is 8 * row + column. */
public class ChristmasSnake {
    private static final int SIDE = 8;
    private static final int LAST = SIDE - 1;
    private static final String MOVES = "NESW";
    private static final int[] OFFSETS = {-SIDE, 1, SIDE, -1};

    public String turnAround(String[] game) {
        String cells = String.join("", game);
        int head = cells.indexOf('a');

        String[] wayTo = new String[cells.length()];
        wayTo[head] = "";
        Queue<Integer> frontier = new ArrayDeque<>();
        int cell = head;
        for (; !onRing(cell); cell = frontier.remove()) {
            for (int offset : OFFSETS) {
                int next = cell + offset;
                if (cells.charAt(next) != '.' || wayTo[next] != null)
                    continue;
                wayTo[next] = wayTo[cell] + letterFor(offset);
                frontier.add(next);
            }
        }
        String wayOut = wayTo[cell];

        StringBuilder moves = new StringBuilder(wayOut);
        for (int step = 0; step < 4 * LAST; step++) {
            int offset = clockwiseOffset(cell);
            moves.append(letterFor(offset));
            cell += offset;
        }
        for (int step = wayOut.length() - 1; step >= 0; step--) {
            moves.append(letterFor(-OFFSETS[MOVES.indexOf(wayOut.charAt(step))]));
        }
        for (char part = 'b'; cells.indexOf(part) >= 0; part++) {
            moves.append(letterFor(cells.indexOf(part) - cells.indexOf(part - 1)));
        }
        return moves.toString();
    }

    private static boolean onRing(int cell) {
        return cell / SIDE == 0 || cell / SIDE == LAST || cell % SIDE == 0 || cell % SIDE == LAST;
    }

    private static int clockwiseOffset(int cell) {
        int row = cell / SIDE;
        int column = cell % SIDE;
        if (row == 0 && column < LAST)
            return 1;
        if (column == LAST && row < LAST)
            return SIDE;
        if (row == LAST && column > 0)
            return -1;
        return -SIDE;
    }

    private static char letterFor(int offset) {
        int direction = 0;
        while (OFFSETS[direction] != offset) direction++;
        return MOVES.charAt(direction);
    }
}
