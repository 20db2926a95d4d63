import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

public class Right {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int n = in.nextInt(); n != 0; n = in.nextInt()) {
      int a = in.nextInt(), b = in.nextInt();
      int[] k = new int[n + 1], presses = new int[n + 1];
      for (int i = 1; i <= n; i++) k[i] = in.nextInt();
      Arrays.fill(presses, -1);
      presses[a] = 0;
      ArrayDeque<Integer> queue = new ArrayDeque<>();
      for (queue.add(a); !queue.isEmpty(); ) {
        int floor = queue.poll();
        for (int next : new int[] {floor - k[floor], floor + k[floor]}) {
          if (next < 1 || next > n || presses[next] >= 0) continue;
          presses[next] = presses[floor] + 1;
          queue.add(next);
        }
      }
      System.out.println(presses[b]);
    }
  }
}
