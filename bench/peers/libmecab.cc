// A contender, like analysers.ts: for each line on standard input, it runs libmecab's parseToNode
// over the lines of a file and prints the milliseconds that it took.
#include <mecab.h>

#include <chrono>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

int main(int, char** argv) {
  std::vector<std::string> lines;
  std::ifstream file(argv[1]);
  for (std::string line; std::getline(file, line);) lines.push_back(line);

  MeCab::Tagger* tagger = MeCab::createTagger("");
  if (!tagger) return 1;
  for (std::string request; std::getline(std::cin, request);) {
    long nodes = 0;
    auto began = std::chrono::steady_clock::now();
    for (const std::string& line : lines) {
      for (auto* node = tagger->parseToNode(line.c_str()); node; node = node->next) nodes++;
    }
    std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;
    if (nodes == 0) return 1;
    std::cout << took.count() << std::endl;
  }
}
