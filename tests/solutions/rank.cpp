// 순위 검색: right, with headers left out, its own main, debug output, and changed arguments.
#include <string>
#include <vector>
using namespace std;

map<string, vector<int>> buckets;
int y1;

vector<int> solution(vector<string>& info, vector<string>& query) {
    string word[4], skipped;
    int score;
    for (; !info.empty(); info.pop_back()) {
        istringstream(info.back()) >> word[0] >> word[1] >> word[2] >> word[3] >> score;
        for (int keep = 0; keep < 16; keep++) {
            string key;
            for (int i = 0; i < 4; i++) key += keep >> i & 1 ? word[i][0] : '-';
            buckets[key].push_back(score);
        }
    }
    for (auto& bucket : buckets) sort(bucket.second.begin(), bucket.second.end());
    vector<int> answer;
    for (string& line : query) {
        istringstream(line) >> word[0] >> skipped >> word[1] >> skipped >> word[2] >> skipped >> word[3] >> score;
        vector<int>& scores = buckets[{word[0][0], word[1][0], word[2][0], word[3][0]}];
        answer.push_back(scores.end() - lower_bound(scores.begin(), scores.end(), score));
        cout << answer.back() << ' ';
    }
    return answer;
}

main() {
    cout << "not for the judge" << endl;
}
