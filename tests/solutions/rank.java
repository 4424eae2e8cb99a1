// A right solution, with a class of its own that has the name of a standard one.
import java.util.*;

class File {
    ArrayList<Integer> scores = new ArrayList<>();
}

class Solution {
    public int[] solution(String[] info, String[] query) {
        Map<String, File> buckets = new HashMap<>();
        for (String line : info) {
            String[] words = line.split(" ");
            for (int keep = 0; keep < 16; keep++) {
                String key = "";
                for (int i = 0; i < 4; i++) key += (keep >> i & 1) == 1 ? words[i] : "-";
                buckets.computeIfAbsent(key, k -> new File()).scores.add(2 * Integer.parseInt(words[4]));
            }
        }
        buckets.values().forEach(file -> Collections.sort(file.scores));
        return Arrays.stream(query).map(line -> line.replace(" and ", "").split(" ")).mapToInt(parts -> {
            List<Integer> scores = buckets.getOrDefault(parts[0], new File()).scores;
            return scores.size() + 1 + Collections.binarySearch(scores, 2 * Integer.parseInt(parts[1]) - 1);
        }).toArray();
    }
}
