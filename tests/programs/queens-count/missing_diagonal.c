/* Leaves out the absolute value. */
#include <stdio.h>

int n, answer, board[15];

int promising(int row) {
    for (int i = 0; i < row; i++) {
        if (board[i] == board[row] || board[row] - board[i] == row - i) return 0;
    }
    return 1;
}

void dfs(int row) {
    if (row == n) {
        answer++;
        return;
    }
    for (board[row] = 0; board[row] < n; board[row]++) {
        if (promising(row)) dfs(row + 1);
    }
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    dfs(0);
    printf("%d\n", answer);
    return 0;
}
