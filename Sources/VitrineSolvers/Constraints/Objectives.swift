import VitrineGeometry

/// A unit of error costs 1 at `priority`, and `tieWeight` at the lower `tiePriority`.
package struct ErrorCost {
    package let priority: Double
    package let tieWeight: Double
    package let tiePriority: Double
}

/// What a unit of each non-basic variable costs, at each priority.
struct Objectives {
    /// The costs at each priority, from the highest down. A variable past the end of `costs` costs
    /// nothing.
    private var levels: [(priority: Double, costs: [Double])] = []
    /// Every variable that would lower the objectives, and some that no longer would, in order.
    private var suspects: [Int] = []

    mutating func add(_ expression: LinearExpression, times weight: Double, priority: Double) {
        let level = levels.partitioningIndex { $0.priority <= priority }
        if level == levels.count || levels[level].priority != priority { levels.insert((priority, []), at: level) }
        add(expression, times: weight, at: level)
        suspect(expression)
    }

    mutating func substitute(_ variable: Int, with expression: LinearExpression) {
        for level in levels.indices {
            guard case let cost = cost(of: variable, at: level), cost != 0 else { continue }
            levels[level].costs[variable] = 0
            add(expression, times: cost, at: level)
        }
        suspect(expression)
    }

    /// The last variable that lowers one objective and leaves all the more important ones alone.
    mutating func lastImproving(among kinds: [Tableau.Kind]) -> Int? {
        while let last = suspects.last, kinds[last] != .restricted || !improves(last) { suspects.removeLast() }
        return suspects.last
    }

    func isCheaper(_ first: LinearExpression.Term, than second: LinearExpression.Term) -> Bool {
        for level in levels.indices {
            let excess =
                cost(of: first.variable, at: level) / first.coefficient
                - cost(of: second.variable, at: level) / second.coefficient
            if abs(excess) > LinearExpression.negligible { return excess < 0 }
        }
        return false
    }

    func highestPriority(of variable: Int) -> Double {
        levels.indices.first { cost(of: variable, at: $0) != 0 }.map { levels[$0].priority } ?? -.infinity
    }

    private func cost(of variable: Int, at level: Int) -> Double {
        variable < levels[level].costs.count ? levels[level].costs[variable] : 0
    }

    private func improves(_ variable: Int) -> Bool {
        for level in levels.indices {
            if case let cost = cost(of: variable, at: level), cost != 0 { return cost < 0 }
        }
        return false
    }

    private mutating func suspect(_ expression: LinearExpression) {
        for variable in expression.terms.lazy.map(\.variable) where improves(variable) {
            let place = suspects.partitioningIndex { $0 >= variable }
            if place == suspects.count || suspects[place] != variable { suspects.insert(variable, at: place) }
        }
    }

    private mutating func add(_ expression: LinearExpression, times factor: Double, at level: Int) {
        let missing = (expression.terms.last?.variable ?? -1) + 1 - levels[level].costs.count
        if missing > 0 { levels[level].costs += repeatElement(0, count: missing) }
        for term in expression.terms {
            let sum = levels[level].costs[term.variable] + term.coefficient * factor
            levels[level].costs[term.variable] = abs(sum) > LinearExpression.negligible ? sum : 0
        }
    }
}
